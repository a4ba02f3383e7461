/* There is one process, and starting another has no answer. */
#include "model.h"

#include <unistd.h>

pid_t fork(void) { __cordon_give_up(CORDON_UNSUPPORTED, "a child process"); }
pid_t vfork(void) { __cordon_give_up(CORDON_UNSUPPORTED, "a child process"); }
