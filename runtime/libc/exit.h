/* What other models do to the end of a program. */
#ifndef CORDON_EXIT_H
#define CORDON_EXIT_H

#include "model.h"

/* What exit() calls last. It is null while no stream would touch the program's memory. */
extern void (*__cordon_flush_at_exit)(void);
/* Set by the start-up code before it calls a fuzz target. */
extern int __cordon_is_fuzz_target;

/* Ends the program by a signal. With a cause, that is a crash of a fuzz target. */
_Noreturn void __cordon_die(int signal, const char *cause);
/* Runs the program's handler for a signal, if it has installed one. */
void __cordon_run_signal_handler(int signal);
void __cordon_leave_signal_handlers(void);

#endif
