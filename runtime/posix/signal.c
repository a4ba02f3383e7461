/* Signals. Handlers are kept, and run only when the program itself raises a signal. */
#include "model.h"

#include <errno.h>
#include <signal.h>

enum { KILLED_STATUS = 128 };

static struct sigaction actions[NSIG];

static int is_signal(int number) { return number > 0 && number < NSIG; }

static int change_action(int number, const struct sigaction *action, struct sigaction *previous) {
    if (!is_signal(number) || (action != NULL && (number == SIGKILL || number == SIGSTOP))) {
        return __cordon_fail(EINVAL);
    }
    struct sigaction old = actions[number];
    if (action != NULL) {
        __cordon_note("No signal arrives from outside.");
        actions[number] = *action;
    }
    if (previous != NULL) {
        *previous = old;
    }
    return 0;
}

int sigaction(int number, const struct sigaction *action, struct sigaction *previous) {
    return change_action(number, action, previous);
}

static __sighandler_t change_handler(int number, __sighandler_t handler, int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    return change_action(number, &action, &action) < 0 ? SIG_ERR : action.sa_handler;
}

__sighandler_t signal(int number, __sighandler_t handler) {
    return change_handler(number, handler, SA_RESTART);
}

/* What the header makes of signal() in strict ISO C. */
__sighandler_t __sysv_signal(int number, __sighandler_t handler) {
    return change_handler(number, handler, SA_RESETHAND);
}

int raise(int number) {
    if (!is_signal(number)) {
        return number == 0 ? 0 : __cordon_fail(EINVAL);
    }
    struct sigaction *action = &actions[number];
    __sighandler_t handler = action->sa_handler;
    if (handler == SIG_DFL) {
        if (number != SIGCHLD && number != SIGCONT && number != SIGURG && number != SIGWINCH) {
            __cordon_exit(KILLED_STATUS + number);
        }
    } else if (handler != SIG_IGN) {
        if (action->sa_flags & SA_SIGINFO) {
            __cordon_give_up(CORDON_UNSUPPORTED, "a signal handler with SA_SIGINFO");
        }
        if (action->sa_flags & SA_RESETHAND) {
            action->sa_handler = SIG_DFL;
        }
        handler(number);
    }
    return 0;
}

int sigemptyset(sigset_t *set) {
    __cordon_fill(set, 0, sizeof *set);
    return 0;
}

int sigfillset(sigset_t *set) {
    __cordon_fill(set, 0xff, sizeof *set);
    return 0;
}

int sigaddset(sigset_t *set, int number) {
    if (!is_signal(number)) {
        return __cordon_fail(EINVAL);
    }
    ((unsigned char *)set)[(number - 1) / 8] |= 1 << (number - 1) % 8;
    return 0;
}

int sigdelset(sigset_t *set, int number) {
    if (!is_signal(number)) {
        return __cordon_fail(EINVAL);
    }
    ((unsigned char *)set)[(number - 1) / 8] &= ~(1 << (number - 1) % 8);
    return 0;
}

int sigismember(const sigset_t *set, int number) {
    if (!is_signal(number)) {
        return __cordon_fail(EINVAL);
    }
    return ((const unsigned char *)set)[(number - 1) / 8] >> (number - 1) % 8 & 1;
}
