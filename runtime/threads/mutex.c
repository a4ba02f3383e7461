/* Mutexes and spin locks. The kind stands where glibc's static initialisers put it. */
#define _GNU_SOURCE
#include "threads_model.h"

#include <errno.h>

enum { DESTROYED = -1, HIGHEST_CEILING = 99 };

/* What the model keeps in a pthread_mutexattr_t. */
struct attributes {
    unsigned char kind;
    unsigned char protocol;
    unsigned char ceiling;
};

#define ATTRIBUTES(given) ((struct attributes *)(given))

/* The members that the model uses: `__count` and `__owner` as glibc does, `__lock` for the ceiling
 * (zero for none), and `__nusers` for the holder's ceiling priority before it took this one. */
typedef volatile struct __pthread_mutex_s mutex_state;

int pthread_mutexattr_init(pthread_mutexattr_t *attributes) { return CLEAR(attributes); }

int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) {
    __cordon_check_access(attributes, sizeof *attributes, CORDON_WRITE);
    return 0;
}

int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int kind) {
    if (kind < PTHREAD_MUTEX_NORMAL || kind > PTHREAD_MUTEX_ADAPTIVE_NP) {
        return EINVAL;
    }
    ATTRIBUTES(attributes)->kind = kind;
    return 0;
}

int pthread_mutexattr_gettype(const pthread_mutexattr_t *attributes, int *kind) {
    *kind = ATTRIBUTES(attributes)->kind;
    return 0;
}

int pthread_mutexattr_setprotocol(pthread_mutexattr_t *attributes, int protocol) {
    if (protocol < PTHREAD_PRIO_NONE || protocol > PTHREAD_PRIO_PROTECT) {
        return EINVAL;
    }
    ATTRIBUTES(attributes)->protocol = protocol;
    return 0;
}

int pthread_mutexattr_setprioceiling(pthread_mutexattr_t *attributes, int ceiling) {
    if (ceiling < 1 || ceiling > HIGHEST_CEILING) {
        return EINVAL;
    }
    ATTRIBUTES(attributes)->ceiling = ceiling;
    return 0;
}

int pthread_mutexattr_setpshared(pthread_mutexattr_t *attributes, int sharing UNUSED) {
    return pthread_mutexattr_destroy(attributes);
}

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *given) {
    __cordon_fill(mutex, 0, sizeof *mutex);
    if (given != NULL) {
        const struct attributes *attributes = ATTRIBUTES(given);
        mutex->__data.__kind = attributes->kind;
        if (attributes->protocol == PTHREAD_PRIO_PROTECT) {
            mutex->__data.__lock = attributes->ceiling + (attributes->ceiling == 0);
        }
    }
    return 0;
}

static int is_mine(mutex_state *mutex) { return mutex->__owner == __cordon_thread() + 1; }

static int breaks_ceiling(mutex_state *mutex) {
    int ceiling = mutex->__lock;
    return ceiling != 0 && (__cordon_base_priority() > ceiling || __cordon_ceiling_priority > ceiling);
}

/* The highest ceiling is that of a run time's own locks, which nest freely with the others. */
static void take(mutex_state *mutex) {
    __cordon_synchronise(mutex, CORDON_LOCK);
    mutex->__count = 1;
    mutex->__owner = __cordon_thread() + 1;
    if (mutex->__lock != 0 && mutex->__lock != HIGHEST_CEILING) {
        mutex->__nusers = __cordon_ceiling_priority;
        __cordon_ceiling_priority = mutex->__lock;
    }
}

static int lock(pthread_mutex_t *whole, struct deadline deadline) {
    mutex_state *mutex = &whole->__data;
    CHECK_WHOLE(whole);
    if (__cordon_is_symbolic(mutex->__kind)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "locking a mutex that was never initialised");
    }
    if (mutex->__kind == DESTROYED || breaks_ceiling(mutex)) {
        __cordon_synchronise(mutex, CORDON_PROBE);
        return EINVAL;
    }
    if (mutex->__count != 0 && is_mine(mutex)) {
        if (mutex->__kind == PTHREAD_MUTEX_RECURSIVE) {
            mutex->__count++;
            return 0;
        }
        if (mutex->__kind == PTHREAD_MUTEX_ERRORCHECK) {
            return EDEADLK;
        }
    }
    for (;;) {
        if (deadline.time != NULL) {
            __cordon_synchronise(mutex, CORDON_PROBE);
        }
        if (mutex->__count == 0) {
            take(mutex);
            return 0;
        }
        __cordon_synchronise(mutex, CORDON_CONTEND);
        int error = __cordon_wait(mutex, deadline, A_LOCK);
        if (error != 0) {
            __cordon_synchronise(mutex, CORDON_PROBE);
            return error;
        }
    }
}

int pthread_mutex_lock(pthread_mutex_t *mutex) { return lock(mutex, NEVER); }

int pthread_mutex_clocklock(pthread_mutex_t *mutex, clockid_t clock, const struct timespec *time) {
    return lock(mutex, (struct deadline){clock, time});
}

int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *time) {
    return pthread_mutex_clocklock(mutex, CLOCK_REALTIME, time);
}

int pthread_mutex_trylock(pthread_mutex_t *whole) {
    mutex_state *mutex = &whole->__data;
    __cordon_synchronise(mutex, CORDON_PROBE);
    int is_free = mutex->__count == 0 || (mutex->__kind == PTHREAD_MUTEX_RECURSIVE && is_mine(mutex));
    return is_free ? lock(whole, NEVER) : EBUSY;
}

/* As in glibc, any thread can unlock a mutex of the default kind. */
int pthread_mutex_unlock(pthread_mutex_t *whole) {
    mutex_state *mutex = &whole->__data;
    CHECK_WHOLE(whole);
    if (!is_mine(mutex)) {
        __cordon_synchronise(mutex, CORDON_PROBE);
        int kind = mutex->__kind;
        if (kind == DESTROYED) {
            return EINVAL;
        }
        if (kind == PTHREAD_MUTEX_RECURSIVE || kind == PTHREAD_MUTEX_ERRORCHECK) {
            return EPERM;
        }
    } else if (--mutex->__count != 0) {
        return 0;
    } else if (mutex->__lock != 0 && mutex->__lock != HIGHEST_CEILING) {
        __cordon_ceiling_priority = mutex->__nusers;
        mutex->__nusers = 0;
    }
    mutex->__count = 0;
    mutex->__owner = 0;
    __cordon_synchronise(mutex, CORDON_UNLOCK);
    WAKE_ALL(mutex);
    return 0;
}

int pthread_mutex_destroy(pthread_mutex_t *whole) {
    mutex_state *mutex = &whole->__data;
    CHECK_WHOLE(whole);
    __cordon_synchronise(mutex, CORDON_PROBE);
    if (mutex->__count != 0) {
        return EBUSY;
    }
    mutex->__kind = DESTROYED;
    return 0;
}

/* ---- Spin locks ---- */

int pthread_spin_init(pthread_spinlock_t *lock, int is_shared UNUSED) { return *lock = 0; }
int pthread_spin_destroy(pthread_spinlock_t *lock UNUSED) { return 0; }

int pthread_spin_lock(pthread_spinlock_t *lock) {
    while (*lock != 0) {
        __cordon_synchronise(lock, CORDON_CONTEND);
        __cordon_wait(lock, NEVER, A_LOCK);
    }
    __cordon_synchronise(lock, CORDON_LOCK);
    *lock = 1;
    return 0;
}

int pthread_spin_trylock(pthread_spinlock_t *lock) {
    __cordon_synchronise(lock, CORDON_PROBE);
    return *lock != 0 ? EBUSY : pthread_spin_lock(lock);
}

int pthread_spin_unlock(pthread_spinlock_t *lock) {
    __cordon_synchronise(lock, CORDON_UNLOCK);
    WAKE_ALL(lock);
    return *lock = 0;
}
