/* Waiting for another thread, and the report when nobody is left to end the wait. */
#include "threads_model.h"

#include <errno.h>

enum { FOR_EVER = -1, A_MOMENT = 1000000, NANOSECONDS = 1000000000 };

/* Set where the entry point is no main program. */
volatile int __cordon_has_callers;

static _Noreturn void be_stuck(enum awaited what) {
    static const char *const messages[] = {
        [A_LOCK] = "the wait for a lock never ends: every thread is blocked",
        [A_THREAD] = "the wait for a thread's end never ends: every thread is blocked",
        [A_CONDITION] = "the wait on a condition never ends: every thread is blocked",
        [A_SEMAPHORE] = "the wait on a semaphore never ends: every thread is blocked",
        [A_BARRIER] = "the wait at a barrier never ends: every thread is blocked",
        [A_PIPE] = "the wait for a pipe never ends: every thread is blocked",
        [ANOTHER_TASK] = "the wait for another task never ends: every task is blocked",
    };
    if (__cordon_has_callers && !(__cordon_has_threads && what == A_LOCK)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "waiting for a thread of the entry point's caller");
    }
    __cordon_crash(CORDON_DEADLOCK, messages[what], NULL);
}

int __cordon_wait_for(const volatile void *key, int64_t nanoseconds) {
    if (!__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_suspend(A_MOMENT);
        return __cordon_yield(key);
    }
    int64_t length = nanoseconds < 0 ? 0 : MINIMUM(nanoseconds, INT64_MAX / 4);
    int64_t end = __cordon_simulated_time() + length;
    __cordon_suspend(length);
    if (__cordon_yield(key)) {
        return 1;
    }
    __cordon_reach_simulated_time(end);
    return 0;
}

int __cordon_wait(const volatile void *key, struct deadline deadline, enum awaited what) {
    if (deadline.time == NULL) {
        __cordon_suspend(FOR_EVER);
        if (!__cordon_yield(key)) {
            be_stuck(what);
        }
        if (what == ANOTHER_TASK) {
            __cordon_commutes(1);
        }
        return 0;
    }
    struct timespec time = *deadline.time;
    __cordon_observe(time.tv_sec);
    if ((unsigned long)time.tv_nsec >= NANOSECONDS) {
        return EINVAL;
    }
    if (__cordon_wait_for(key, __cordon_time_until(&time))) {
        return 0;
    }
    __cordon_reach_time(deadline.clock, &time);
    return ETIMEDOUT;
}

void __cordon_wake_one(const volatile void *key) {
    int count = __cordon_waiters(key);
    __cordon_wake(key, count > 1 ? RARELY("woken thread", 0, count - 1) : 0);
}
