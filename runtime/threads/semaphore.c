/* Semaphores without a name. */
#define _GNU_SOURCE
#include "threads_model.h"

#include <errno.h>
#include <limits.h>
#include <semaphore.h>

#define PERMITS(semaphore) (*(volatile int *)(semaphore))

int sem_init(sem_t *semaphore, int is_shared UNUSED, unsigned value) {
    if (value > SEM_VALUE_MAX) {
        return __cordon_fail(EINVAL);
    }
    __cordon_fill(semaphore, 0, sizeof *semaphore);
    PERMITS(semaphore) = value;
    return 0;
}

static int permits_of(sem_t *semaphore) {
    CHECK_WHOLE(semaphore);
    __cordon_synchronise(semaphore, CORDON_PROBE);
    return PERMITS(semaphore);
}

int sem_destroy(sem_t *semaphore) {
    permits_of(semaphore);
    return 0;
}

int sem_getvalue(sem_t *semaphore, int *value) {
    *value = permits_of(semaphore);
    return 0;
}

int sem_post(sem_t *semaphore) {
    if (permits_of(semaphore) == SEM_VALUE_MAX) {
        return __cordon_fail(EOVERFLOW);
    }
    PERMITS(semaphore)++;
    __cordon_synchronise(semaphore, CORDON_RELEASE);
    WAKE_ALL(semaphore);
    return 0;
}

static int take(sem_t *semaphore, struct deadline deadline) {
    for (int error = 0; permits_of(semaphore) == 0;) {
        if (error != 0) {
            return __cordon_fail(error);
        }
        error = __cordon_wait(semaphore, deadline, A_SEMAPHORE);
    }
    PERMITS(semaphore)--;
    __cordon_synchronise(semaphore, CORDON_ACQUIRE);
    return 0;
}

int sem_wait(sem_t *semaphore) { return take(semaphore, NEVER); }

int sem_trywait(sem_t *semaphore) {
    return permits_of(semaphore) == 0 ? __cordon_fail(EAGAIN) : take(semaphore, NEVER);
}

int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *time) {
    return take(semaphore, (struct deadline){clock, time});
}

int sem_timedwait(sem_t *semaphore, const struct timespec *time) {
    return sem_clockwait(semaphore, CLOCK_REALTIME, time);
}
