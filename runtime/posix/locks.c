/* Locks for the only thread, in the members that glibc keeps them in. Waiting for one that the
 * thread holds itself would never end. */
#define _GNU_SOURCE
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <semaphore.h>
#include <threads.h>

#define TOUCH(lock) (__cordon_check_access(lock, sizeof *(lock), CORDON_WRITE), 0)
#define CLEAR(lock) (__cordon_fill(lock, 0, sizeof *(lock)), 0)

/* What glibc leaves as the kind of a mutex that it has destroyed. */
enum { DESTROYED = -1 };

/* A call that would wait gives this code instead, or waits for ever if that is zero. */
static int refuse(int code) {
    if (code == 0) {
        __cordon_give_up(CORDON_UNSUPPORTED, "waiting for a lock that the only thread holds");
    }
    return code;
}

/* ---- Mutexes ---- */

int pthread_mutexattr_init(pthread_mutexattr_t *attributes) { return CLEAR(attributes); }
int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) { return TOUCH(attributes); }

int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int kind) {
    if (kind < PTHREAD_MUTEX_NORMAL || kind > PTHREAD_MUTEX_ADAPTIVE_NP) {
        return EINVAL;
    }
    attributes->__align = kind;
    return 0;
}

int pthread_mutexattr_gettype(const pthread_mutexattr_t *attributes, int *kind) {
    *kind = attributes->__align;
    return 0;
}

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
    __cordon_fill(mutex, 0, sizeof *mutex);
    mutex->__data.__kind = attributes == NULL ? PTHREAD_MUTEX_NORMAL : attributes->__align;
    return 0;
}

static int lock_mutex(pthread_mutex_t *mutex, int refusal) {
    (void)TOUCH(mutex);
    int kind = mutex->__data.__kind;
    if (kind == DESTROYED) {
        return EINVAL;
    }
    if (mutex->__data.__count != 0 && kind != PTHREAD_MUTEX_RECURSIVE) {
        return refuse(kind == PTHREAD_MUTEX_ERRORCHECK && refusal != EBUSY ? EDEADLK : refusal);
    }
    mutex->__data.__count++;
    return 0;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) { return lock_mutex(mutex, 0); }
int pthread_mutex_trylock(pthread_mutex_t *mutex) { return lock_mutex(mutex, EBUSY); }

int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *deadline) {
    __cordon_check_access(deadline, sizeof *deadline, CORDON_READ);
    return lock_mutex(mutex, ETIMEDOUT);
}

int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    (void)TOUCH(mutex);
    int kind = mutex->__data.__kind;
    if (kind == DESTROYED) {
        return EINVAL;
    }
    if (mutex->__data.__count == 0) {
        return kind == PTHREAD_MUTEX_RECURSIVE || kind == PTHREAD_MUTEX_ERRORCHECK ? EPERM : 0;
    }
    mutex->__data.__count--;
    return 0;
}

int pthread_mutex_destroy(pthread_mutex_t *mutex) {
    (void)TOUCH(mutex);
    if (mutex->__data.__count != 0) {
        return EBUSY;
    }
    mutex->__data.__kind = DESTROYED;
    return 0;
}

static int status_of(int code) {
    return code == 0           ? thrd_success
           : code == EBUSY     ? thrd_busy
           : code == ETIMEDOUT ? thrd_timedout
                               : thrd_error;
}

int mtx_init(mtx_t *mutex, int type) {
    pthread_mutexattr_t attributes = {
        .__align = type & mtx_recursive ? PTHREAD_MUTEX_RECURSIVE : PTHREAD_MUTEX_NORMAL};
    return pthread_mutex_init((pthread_mutex_t *)mutex, &attributes);
}

int mtx_lock(mtx_t *mutex) { return status_of(lock_mutex((pthread_mutex_t *)mutex, 0)); }
int mtx_trylock(mtx_t *mutex) { return status_of(lock_mutex((pthread_mutex_t *)mutex, EBUSY)); }
int mtx_unlock(mtx_t *mutex) { return status_of(pthread_mutex_unlock((pthread_mutex_t *)mutex)); }
void mtx_destroy(mtx_t *mutex) { pthread_mutex_destroy((pthread_mutex_t *)mutex); }

/* ---- Read-write locks ---- */

int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes UNUSED) {
    return CLEAR(lock);
}

static int lock_for_reading(pthread_rwlock_t *lock, int refusal) {
    (void)TOUCH(lock);
    if (lock->__data.__writers != 0) {
        return refusal;
    }
    lock->__data.__readers++;
    return 0;
}

static int lock_for_writing(pthread_rwlock_t *lock, int refusal) {
    (void)TOUCH(lock);
    if (lock->__data.__writers != 0) {
        return refusal == 0 ? EDEADLK : refusal;
    }
    if (lock->__data.__readers != 0) {
        return refuse(refusal);
    }
    lock->__data.__writers = 1;
    return 0;
}

int pthread_rwlock_rdlock(pthread_rwlock_t *lock) { return lock_for_reading(lock, EDEADLK); }
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { return lock_for_reading(lock, EBUSY); }
int pthread_rwlock_wrlock(pthread_rwlock_t *lock) { return lock_for_writing(lock, 0); }
int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) { return lock_for_writing(lock, EBUSY); }
int pthread_rwlock_destroy(pthread_rwlock_t *lock) { return TOUCH(lock); }

int pthread_rwlock_unlock(pthread_rwlock_t *lock) {
    (void)TOUCH(lock);
    if (lock->__data.__writers != 0) {
        lock->__data.__writers = 0;
    } else if (lock->__data.__readers != 0) {
        lock->__data.__readers--;
    }
    return 0;
}

/* ---- Spin locks ---- */

int pthread_spin_init(pthread_spinlock_t *lock, int is_shared UNUSED) { return *lock = 0; }
int pthread_spin_unlock(pthread_spinlock_t *lock) { return *lock = 0; }
int pthread_spin_destroy(pthread_spinlock_t *lock UNUSED) { return 0; }

static int spin(pthread_spinlock_t *lock, int refusal) {
    if (*lock != 0) {
        return refuse(refusal);
    }
    *lock = 1;
    return 0;
}

int pthread_spin_lock(pthread_spinlock_t *lock) { return spin(lock, 0); }
int pthread_spin_trylock(pthread_spinlock_t *lock) { return spin(lock, EBUSY); }

/* ---- Conditions ---- */

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes UNUSED) {
    return CLEAR(condition);
}

int pthread_cond_signal(pthread_cond_t *condition) { return TOUCH(condition); }
int pthread_cond_broadcast(pthread_cond_t *condition) { return TOUCH(condition); }
int pthread_cond_destroy(pthread_cond_t *condition) { return TOUCH(condition); }

int pthread_cond_wait(pthread_cond_t *condition UNUSED, pthread_mutex_t *mutex UNUSED) {
    __cordon_give_up(CORDON_UNSUPPORTED, "waiting for another thread");
}

/* A wait may end for no reason. */
int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                           const struct timespec *deadline) {
    __cordon_observe_bytes(deadline, sizeof *deadline);
    return TOUCH(condition) + TOUCH(mutex) + SELECT(RARELY("spurious wake-up", 0, 1), 0, ETIMEDOUT);
}

/* ---- Semaphores ---- */

int sem_init(sem_t *semaphore, int is_shared UNUSED, unsigned value) {
    if (value > SEM_VALUE_MAX) {
        return __cordon_fail(EINVAL);
    }
    __cordon_fill(semaphore, 0, sizeof *semaphore);
    semaphore->__align = value;
    return 0;
}

int sem_destroy(sem_t *semaphore) { return TOUCH(semaphore); }

int sem_post(sem_t *semaphore) {
    if (semaphore->__align == SEM_VALUE_MAX) {
        return __cordon_fail(EOVERFLOW);
    }
    semaphore->__align++;
    return 0;
}

static int take(sem_t *semaphore, int refusal) {
    if (semaphore->__align == 0) {
        return __cordon_fail(refuse(refusal));
    }
    semaphore->__align--;
    return 0;
}

int sem_wait(sem_t *semaphore) { return take(semaphore, 0); }
int sem_trywait(sem_t *semaphore) { return take(semaphore, EAGAIN); }

int sem_getvalue(sem_t *semaphore, int *value) {
    *value = semaphore->__align;
    return 0;
}
