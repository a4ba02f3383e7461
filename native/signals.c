/* Prints where a fatal signal struck, in the sanitizers' format, so that a crash has a place. */
#define _GNU_SOURCE
#include "native.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 32, FATAL_COUNT = 5 };

static const int fatal[FATAL_COUNT] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *context, void *counter)
{
    int *depth = counter;
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    dprintf(STDERR_FILENO, "    #%d %p\n", *depth, (void *)(address - !is_exact));
    return ++*depth < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report(int number)
{
    int depth = 0;
    dprintf(STDERR_FILENO, "\nfatal signal SIG%s\n", sigabbrev_np(number));
    _Unwind_Backtrace(print_frame, &depth);
    raise(number);
}

/* GNAT's run time would turn these signals into exceptions, and hide them from a sanitizer. */
void __cordon_native_trace_signals(void (*setup)(void))
{
    static char stack[1 << 16];
    stack_t spare;
    struct sigaction actions[FATAL_COUNT];
    sigaltstack(NULL, &spare);
    if (spare.ss_flags & SS_DISABLE) {
        spare = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    }
    for (int i = 0; i < FATAL_COUNT; i++) {
        sigaction(fatal[i], NULL, &actions[i]);
        if (actions[i].sa_handler == SIG_DFL) {
            actions[i].sa_handler = report;
            actions[i].sa_flags = SA_ONSTACK | SA_RESETHAND;
        }
    }
    setup();
    sigaltstack(&spare, NULL);
    for (int i = 0; i < FATAL_COUNT; i++) {
        sigaction(fatal[i], &actions[i], NULL);
    }
}
