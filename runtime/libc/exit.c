/* The ways in which a program ends. */
#include "exit.h"

#include <assert.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { KILLED_STATUS = 128 };

void (*__cordon_flush_at_exit)(void);
int __cordon_is_fuzz_target;

struct handler {
    struct handler *earlier;
    void (*function)(void);
};

static struct handler *exit_handlers;
static struct handler *quick_exit_handlers;

static int add_handler(struct handler **handlers, void (*function)(void)) {
    struct handler *handler = __cordon_allocate(sizeof *handler, CORDON_LIBRARY);
    handler->earlier = *handlers;
    handler->function = function;
    *handlers = handler;
    return 0;
}

/* A handler may add further ones, which run next (C17 7.22.4.4). */
static void run_handlers(struct handler **handlers) {
    while (*handlers != NULL) {
        struct handler *handler = *handlers;
        *handlers = handler->earlier;
        handler->function();
    }
}

int atexit(void (*function)(void)) { return add_handler(&exit_handlers, function); }
int at_quick_exit(void (*function)(void)) { return add_handler(&quick_exit_handlers, function); }

void exit(int status) {
    run_handlers(&exit_handlers);
    if (__cordon_flush_at_exit != NULL) {
        __cordon_flush_at_exit();
    }
    __cordon_exit(status);
}

void quick_exit(int status) {
    run_handlers(&quick_exit_handlers);
    __cordon_exit(status);
}

void _Exit(int status) { __cordon_exit(status); }
void _exit(int status) { __cordon_exit(status); }

void __cordon_die(int signal, const char *cause) {
    if (__cordon_is_fuzz_target && cause != NULL) {
        __cordon_crash(CORDON_ABORT, cause, NULL);
    }
    __cordon_exit(KILLED_STATUS + signal);
}

/* A handler that returns does not stop it (C17 7.22.4.1). */
void abort(void) {
    __cordon_run_signal_handler(SIGABRT);
    __cordon_die(SIGABRT, "abort() is called");
}

/* What __builtin_trap() is lowered to. */
void __cordon_trap(void) {
    __cordon_run_signal_handler(SIGILL);
    __cordon_die(SIGILL, "a trap is reached");
}

const char *const *__cordon_preconditions;

static _Noreturn void fail_assertion(const char *assertion) {
    for (const char *const *text = __cordon_preconditions; text != NULL && *text != NULL; text++) {
        __cordon_assume(__cordon_compare(*text, assertion, 1, SIZE_MAX, CORDON_TEXT) != 0);
    }
    if (!__cordon_setting(CORDON_CRASH_IS_CHECKED)) {
        __cordon_run_signal_handler(SIGABRT);
    }
    __cordon_crash(CORDON_ASSERTION, assertion, NULL);
}

void __assert_fail(const char *assertion, const char *file UNUSED, unsigned line UNUSED,
                   const char *function UNUSED) {
    fail_assertion(assertion);
}

void __assert(const char *assertion, const char *file UNUSED, int line UNUSED) {
    fail_assertion(assertion);
}

/* The GCC plugin calls this for each signed operation of a file that is built with -ftrapv. */
void __cordon_trap_overflow(int overflowed) {
    if (overflowed) {
        __cordon_crash(CORDON_ASSERTION, "no signed overflow under -ftrapv", NULL);
    }
}

/* What a program calls that uses assert without its header. */
void(assert)(int condition) {
    if (!condition) {
        fail_assertion("assert");
    }
}
