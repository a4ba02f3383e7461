/* Read-write locks. As in glibc by default, a reader does not wait for writers that only wait. */
#define _GNU_SOURCE
#include "threads_model.h"

#include <errno.h>

/* `__readers` counts the readers, and `__writers` is the writer's pthread_t. */
typedef volatile struct __pthread_rwlock_arch_t lock_state;

enum role { READER, WRITER };

int pthread_rwlockattr_init(pthread_rwlockattr_t *attributes) { return CLEAR(attributes); }
int pthread_rwlockattr_destroy(pthread_rwlockattr_t *attributes) { return CLEAR(attributes); }

int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes UNUSED) {
    return CLEAR(lock);
}

int pthread_rwlock_destroy(pthread_rwlock_t *lock) {
    CHECK_WHOLE(lock);
    __cordon_synchronise(lock, CORDON_PROBE);
    return 0;
}

static int is_free(lock_state *lock, enum role role) {
    return lock->__writers == 0 && (role == READER || lock->__readers == 0);
}

static int acquire(pthread_rwlock_t *whole, enum role role, struct deadline deadline) {
    lock_state *lock = &whole->__data;
    CHECK_WHOLE(whole);
    if (lock->__writers == pthread_self()) {
        return EDEADLK;
    }
    for (int error = 0;; error = __cordon_wait(lock, deadline, A_LOCK)) {
        if (deadline.time != NULL) {
            __cordon_synchronise(lock, CORDON_PROBE);
        }
        if (error != 0) {
            return error;
        }
        if (is_free(lock, role)) {
            break;
        }
        __cordon_synchronise(lock, CORDON_CONTEND);
    }
    if (role == READER) {
        __cordon_synchronise(lock, CORDON_SHARED_LOCK);
        lock->__readers++;
    } else {
        __cordon_synchronise(lock, CORDON_LOCK);
        lock->__writers = pthread_self();
    }
    return 0;
}

static int try_to_acquire(pthread_rwlock_t *lock, enum role role) {
    __cordon_synchronise(lock, CORDON_PROBE);
    return is_free(&lock->__data, role) ? acquire(lock, role, NEVER) : EBUSY;
}

int pthread_rwlock_rdlock(pthread_rwlock_t *lock) { return acquire(lock, READER, NEVER); }
int pthread_rwlock_wrlock(pthread_rwlock_t *lock) { return acquire(lock, WRITER, NEVER); }
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { return try_to_acquire(lock, READER); }
int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) { return try_to_acquire(lock, WRITER); }

int pthread_rwlock_timedrdlock(pthread_rwlock_t *lock, const struct timespec *time) {
    return acquire(lock, READER, (struct deadline){CLOCK_REALTIME, time});
}

int pthread_rwlock_timedwrlock(pthread_rwlock_t *lock, const struct timespec *time) {
    return acquire(lock, WRITER, (struct deadline){CLOCK_REALTIME, time});
}

int pthread_rwlock_unlock(pthread_rwlock_t *whole) {
    lock_state *lock = &whole->__data;
    CHECK_WHOLE(whole);
    if (lock->__writers != 0) {
        lock->__writers = 0;
        __cordon_synchronise(lock, CORDON_UNLOCK);
    } else if (lock->__readers != 0) {
        lock->__readers--;
        __cordon_synchronise(lock, CORDON_SHARED_UNLOCK);
    }
    WAKE_ALL(lock);
    return 0;
}
