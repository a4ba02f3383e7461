/* Conditions and barriers. */
#define _GNU_SOURCE
#include "threads_model.h"

#include <errno.h>

int (*volatile __cordon_ada_timed_wait)(const volatile void *key);

/* The attributes and the condition itself hold only a clock. */
#define CLOCK_OF(object) (*(volatile clockid_t *)(object))

int pthread_condattr_init(pthread_condattr_t *attributes) { return CLEAR(attributes); }
int pthread_condattr_destroy(pthread_condattr_t *attributes) { return CLEAR(attributes); }

int pthread_condattr_setclock(pthread_condattr_t *attributes, clockid_t clock) {
    CLOCK_OF(attributes) = clock;
    return 0;
}

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    __cordon_fill(condition, 0, sizeof *condition);
    CLOCK_OF(condition) = attributes == NULL ? CLOCK_REALTIME : CLOCK_OF(attributes);
    return 0;
}

static int probe(pthread_cond_t *condition) {
    CHECK_WHOLE(condition);
    __cordon_synchronise(condition, CORDON_PROBE);
    return 0;
}

int pthread_cond_destroy(pthread_cond_t *condition) { return probe(condition); }

int pthread_cond_signal(pthread_cond_t *condition) {
    probe(condition);
    __cordon_wake_one(condition);
    return 0;
}

int pthread_cond_broadcast(pthread_cond_t *condition) {
    probe(condition);
    WAKE_ALL(condition);
    return 0;
}

static int wait_on(pthread_cond_t *condition, pthread_mutex_t *mutex, struct deadline deadline) {
    probe(condition);
    int is_adas = CLOCK_OF(condition) == ADA_CLOCK;
    int is_spurious = !is_adas && RARELY("spurious wake-up", 0, 1);
    int error = pthread_mutex_unlock(mutex);
    if (error != 0) {
        return error;
    }
    if (is_spurious) {
        __cordon_yield(NULL);
    } else if (is_adas && deadline.time != NULL) {
        error = __cordon_ada_timed_wait(condition) ? 0 : ETIMEDOUT;
    } else {
        error = __cordon_wait(condition, deadline, is_adas ? ANOTHER_TASK : A_CONDITION);
    }
    if (error == ETIMEDOUT) {
        __cordon_synchronise(condition, CORDON_PROBE);
    }
    pthread_mutex_lock(mutex);
    return error;
}

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    return wait_on(condition, mutex, NEVER);
}

int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                           const struct timespec *time) {
    return wait_on(condition, mutex, (struct deadline){clock, time});
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *time) {
    return pthread_cond_clockwait(condition, mutex, CLOCK_OF(condition), time);
}

/* ---- Barriers ---- */

/* Successive rounds take turns with two clocks, so that a quick thread does not order a slow one
 * that has yet to leave the round before. */
struct barrier {
    unsigned size;
    unsigned arrived;
    unsigned round;
    int clocks[2];
};

int pthread_barrier_init(pthread_barrier_t *barrier, const pthread_barrierattr_t *attributes UNUSED,
                         unsigned size) {
    if (size == 0) {
        return EINVAL;
    }
    __cordon_fill(barrier, 0, sizeof *barrier);
    ((struct barrier *)barrier)->size = size;
    return 0;
}

int pthread_barrier_destroy(pthread_barrier_t *barrier) {
    CHECK_WHOLE(barrier);
    return 0;
}

int pthread_barrier_wait(pthread_barrier_t *whole) {
    volatile struct barrier *barrier = (volatile struct barrier *)whole;
    __cordon_synchronise(barrier, CORDON_PROBE);
    volatile int *clock = &barrier->clocks[barrier->round];
    __cordon_synchronise(clock, CORDON_RELEASE);
    int is_last = ++barrier->arrived == barrier->size;
    if (is_last) {
        barrier->arrived = 0;
        barrier->round ^= 1;
        WAKE_ALL(barrier);
    } else {
        __cordon_wait(barrier, NEVER, A_BARRIER);
    }
    __cordon_synchronise(clock, CORDON_ACQUIRE);
    return is_last ? PTHREAD_BARRIER_SERIAL_THREAD : 0;
}
