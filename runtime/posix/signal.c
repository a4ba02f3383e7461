/* Signals. A handler runs when the program raises its signal, and like an interrupt handler
 * wherever else the signal is not blocked. */
#define _GNU_SOURCE
#include "device/device.h"
#include "libc/exit.h"
#include "threads/threads_model.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#define BIT(number) ((uint64_t)1 << ((number) - 1))

/* Those that the program's own faults cause. */
#define SYNCHRONOUS                                                                         \
    (BIT(SIGABRT) | BIT(SIGSEGV) | BIT(SIGBUS) | BIT(SIGFPE) | BIT(SIGILL) | BIT(SIGTRAP) | \
     BIT(SIGSYS))
/* Those that do not end the program by default. */
#define HARMLESS                                                                               \
    (BIT(SIGCHLD) | BIT(SIGCONT) | BIT(SIGURG) | BIT(SIGWINCH) | BIT(SIGSTOP) | BIT(SIGTSTP) | \
     BIT(SIGTTIN) | BIT(SIGTTOU))

static struct sigaction actions[NSIG];
static uint64_t changed; /* the others are as the parent left them */
static _Thread_local uint64_t blocked;
static _Thread_local uint64_t blocked_by_handlers;
static _Thread_local uint64_t pending;

static int is_signal(int number) { return number > 0 && number < NSIG; }

static int is_handler(__sighandler_t handler) {
    return (handler != SIG_DFL) & (handler != SIG_IGN);
}

/* The signals of a set lie in its first 64 bits. */
static uint64_t bits_of(const sigset_t *set) {
    uint64_t bits;
    __cordon_copy(&bits, set, sizeof bits);
    return bits;
}

static void store_bits(sigset_t *set, uint64_t bits) {
    __cordon_check_access(set, sizeof *set, CORDON_WRITE);
    __cordon_copy(set, &bits, sizeof bits);
}

/* The functions whose conflicts with other code the front end has worked out. */
static struct candidate {
    const struct candidate *next;
    void (*function)(int);
    const char *name;
    uint64_t group;
} const *candidates, *followed[NSIG];

static uint64_t arriving; /* the signals that have such a handler */

void __cordon_follow_signal_handler(void (*function)(int), const char *name, uint64_t group) {
    struct candidate *candidate = __cordon_allocate(sizeof *candidate, CORDON_LIBRARY);
    *candidate = (struct candidate){candidates, function, name, group};
    candidates = candidate;
}

static void offer_signals(uint64_t groups) {
    for (uint64_t left = arriving & ~blocked; left != 0;) {
        int number = __builtin_ffsll(left);
        const struct candidate *handler = followed[number];
        left &= left - 1;
        if ((handler->group & groups) && RARELY("a signal arrives", 0, 1)) {
            __cordon_choose(handler->name, CORDON_INTERRUPT, 1, 1);
            __cordon_interrupt_with(__cordon_run_signal_handler, number);
            __cordon_between_calls();
            left = arriving & ~blocked;
        }
    }
}

/* One symbolic path ends in doubt. The other goes on, as a concrete run does, and finds faults. */
static void doubt(const char *subject) {
    if (__cordon_approximate(0, 1)) {
        __cordon_give_up(CORDON_UNSUPPORTED, subject);
    }
}

static void doubt_threads(void) {
    if (arriving != 0) {
        doubt("a signal handler beside threads");
    }
    arriving = 0;
}

static void follow(int number, __sighandler_t handler) {
    const struct candidate *known = candidates;
    while (known != NULL && known->function != handler) {
        known = known->next;
    }
    if (known == NULL) {
        doubt("a signal handler that is none of the program's own functions");
    } else if (__cordon_before_threads != NULL && __cordon_before_threads != doubt_threads) {
        doubt("a signal handler beside interrupt handlers");
    } else if (__cordon_has_threads) {
        doubt("a signal handler beside threads");
    } else {
        followed[number] = known;
        arriving |= BIT(number);
        __cordon_offer_signals = offer_signals;
        __cordon_before_threads = doubt_threads;
    }
}

static void prepare_handler(int number, __sighandler_t handler) {
    if (!(BIT(number) & SYNCHRONOUS)) {
        follow(number, handler);
    }
    if (number == SIGFPE && !__cordon_setting(CORDON_CRASH_IS_CHECKED) &&
        __cordon_approximate(0, 1)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a handler for a division by zero");
    }
}

static int change_action(int number, const struct sigaction *action, struct sigaction *previous) {
    if (!is_signal(number) || (action != NULL && (number == SIGKILL || number == SIGSTOP))) {
        return __cordon_fail(EINVAL);
    }
    if (previous != NULL && !((changed | SYNCHRONOUS) & BIT(number))) {
        actions[number].sa_handler = (__sighandler_t)(uintptr_t)RARELY("signal is ignored", 0, 1);
    }
    changed |= BIT(number);
    struct sigaction old = actions[number];
    if (action != NULL) {
        arriving &= ~BIT(number);
        if (is_handler(action->sa_handler)) {
            prepare_handler(number, action->sa_handler);
        }
        actions[number] = *action;
    }
    if (previous != NULL) {
        *previous = old;
    }
    offer_signals(ALL_GROUPS);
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
    return change_handler(number, handler, SA_RESETHAND | SA_NODEFER);
}

static void deliver_pending(void);

void __cordon_run_signal_handler(int number) {
    struct sigaction action = actions[number];
    if (!is_handler(action.sa_handler)) {
        return;
    }
    if (action.sa_flags & SA_RESETHAND) {
        actions[number].sa_handler = SIG_DFL;
        arriving &= ~BIT(number);
    }
    uint64_t before = blocked;
    uint64_t before_by_handlers = blocked_by_handlers;
    blocked |= bits_of(&action.sa_mask) | (action.sa_flags & SA_NODEFER ? 0 : BIT(number));
    blocked_by_handlers |= blocked & ~before;
    if (action.sa_flags & SA_SIGINFO) {
        siginfo_t details = {.si_signo = number, .si_code = SI_TKILL};
        details.si_pid = getpid();
        details.si_uid = getuid();
        ucontext_t context = {0};
        action.sa_sigaction(number, &details, &context);
    } else {
        action.sa_handler(number);
    }
    blocked = before;
    blocked_by_handlers = before_by_handlers;
    deliver_pending();
}

static void deliver(int number) {
    if (actions[number].sa_handler != SIG_DFL) {
        __cordon_run_signal_handler(number);
    } else if (!(BIT(number) & HARMLESS)) {
        __cordon_die(number, BIT(number) & SYNCHRONOUS ? "a fatal signal is raised" : NULL);
    }
}

static void deliver_pending(void) {
    while (pending != 0 && (pending & ~blocked) != 0) {
        int number = __builtin_ffsll(pending & ~blocked);
        pending &= ~BIT(number);
        deliver(number);
    }
}

int raise(int number) {
    if (!is_signal(number)) {
        return number == 0 ? 0 : __cordon_fail(EINVAL);
    }
    pending |= BIT(number);
    deliver_pending();
    return 0;
}

int kill(pid_t process, int number) {
    if (process == getpid() || process == 0) {
        return raise(number);
    }
    return -__cordon_may_fail("kill", ESRCH);
}

int pthread_sigmask(int how, const sigset_t *set, sigset_t *previous) {
    uint64_t before = blocked;
    if (set != NULL) {
        if (how != SIG_BLOCK && how != SIG_UNBLOCK && how != SIG_SETMASK) {
            return EINVAL;
        }
        uint64_t bits = bits_of(set) & ~(BIT(SIGKILL) | BIT(SIGSTOP));
        __cordon_observe(bits);
        blocked = how == SIG_BLOCK ? blocked | bits : how == SIG_UNBLOCK ? blocked & ~bits : bits;
    }
    if (previous != NULL) {
        store_bits(previous, before);
    }
    deliver_pending();
    offer_signals(ALL_GROUPS);
    return 0;
}

int sigprocmask(int how, const sigset_t *set, sigset_t *previous) {
    return pthread_sigmask(how, set, previous) == 0 ? 0 : __cordon_fail(EINVAL);
}

int sigpending(sigset_t *set) {
    store_bits(set, pending);
    return 0;
}

/* siglongjmp() may leave a handler, and then gives back the signals that it blocked. */
void __cordon_leave_signal_handlers(void) {
    if (blocked_by_handlers != 0) {
        blocked &= ~blocked_by_handlers;
        blocked_by_handlers = 0;
        __cordon_forget_interrupted();
        offer_signals(ALL_GROUPS);
    }
}

/* Without a handler the signal ends the program, which is no fault. */
unsigned alarm(unsigned seconds) {
    static unsigned last;
    unsigned left = __cordon_choose("alarm", CORDON_UNSIGNED, last != 0, last);
    last = seconds;
    return left;
}

/* Returns only after a handler has run. */
int pause(void) {
    uint64_t possible = arriving & ~blocked;
    if (possible == 0 || __cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "waiting for a signal");
    }
    while ((possible & (possible - 1)) != 0 && __cordon_choose("another signal", CORDON_UNSIGNED, 0, 1)) {
        possible &= possible - 1;
    }
    int number = __builtin_ffsll(possible);
    __cordon_choose(followed[number]->name, CORDON_INTERRUPT, 1, 1);
    __cordon_interrupt_with(__cordon_run_signal_handler, number);
    offer_signals(ALL_GROUPS);
    return __cordon_fail(EINTR);
}

int sigsuspend(const sigset_t *set) {
    uint64_t before = blocked;
    blocked = bits_of(set);
    if ((pending & ~blocked) != 0) {
        deliver_pending();
    } else {
        pause();
    }
    blocked = before;
    return __cordon_fail(EINTR);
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
