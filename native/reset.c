/* The drivers' factories, with a way to start afresh, which Cordon's own machine does not need. */
#include "arguments.c"
#include "native.h"
#include "sequence.c"

/* The roots stay, since the program may have kept or freed what they lead to. */
void __cordon_native_reset_arguments(void)
{
    callbacks_running = nodes_made = is_cut = 0;
    bounds_vary = -1;
    stages_reached = 0;
    while (newest != NULL) {
        forget(newest);
    }
}
