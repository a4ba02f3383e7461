/* C11's threads.h, on the POSIX functions as in glibc. */
#define _GNU_SOURCE
#include "threads_model.h"

#include <errno.h>
#include <sched.h>
#include <threads.h>

#define MUTEX(mutex) ((pthread_mutex_t *)(mutex))
#define CONDITION(condition) ((pthread_cond_t *)(condition))

static int status_of(int code) {
    return code == 0           ? thrd_success
           : code == EBUSY     ? thrd_busy
           : code == ETIMEDOUT ? thrd_timedout
                               : thrd_error;
}

int thrd_create(thrd_t *thread, thrd_start_t routine, void *argument) {
    return status_of(__cordon_start_thread(thread, NULL, NULL, routine, argument));
}

int thrd_join(thrd_t thread, int *status) {
    void *result;
    int error = pthread_join(thread, &result);
    if (error == 0 && status != NULL) {
        *status = (intptr_t)result;
    }
    return status_of(error);
}

void thrd_exit(int status) { pthread_exit((void *)(intptr_t)status); }
int thrd_detach(thrd_t thread) { return status_of(pthread_detach(thread)); }
thrd_t thrd_current(void) { return pthread_self(); }
int thrd_equal(thrd_t left, thrd_t right) { return left == right; }
void thrd_yield(void) { sched_yield(); }

int thrd_sleep(const struct timespec *duration, struct timespec *remaining) {
    return nanosleep(duration, remaining) == 0 ? 0 : -2;
}

int mtx_init(mtx_t *mutex, int type) {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes,
                              type & mtx_recursive ? PTHREAD_MUTEX_RECURSIVE : PTHREAD_MUTEX_NORMAL);
    return status_of(pthread_mutex_init(MUTEX(mutex), &attributes));
}

int mtx_lock(mtx_t *mutex) { return status_of(pthread_mutex_lock(MUTEX(mutex))); }
int mtx_trylock(mtx_t *mutex) { return status_of(pthread_mutex_trylock(MUTEX(mutex))); }
int mtx_unlock(mtx_t *mutex) { return status_of(pthread_mutex_unlock(MUTEX(mutex))); }
void mtx_destroy(mtx_t *mutex) { pthread_mutex_destroy(MUTEX(mutex)); }

int mtx_timedlock(mtx_t *mutex, const struct timespec *time) {
    return status_of(pthread_mutex_timedlock(MUTEX(mutex), time));
}

int cnd_init(cnd_t *condition) { return status_of(pthread_cond_init(CONDITION(condition), NULL)); }
int cnd_signal(cnd_t *condition) { return status_of(pthread_cond_signal(CONDITION(condition))); }
int cnd_broadcast(cnd_t *condition) { return status_of(pthread_cond_broadcast(CONDITION(condition))); }
void cnd_destroy(cnd_t *condition) { pthread_cond_destroy(CONDITION(condition)); }

int cnd_wait(cnd_t *condition, mtx_t *mutex) {
    return status_of(pthread_cond_wait(CONDITION(condition), MUTEX(mutex)));
}

int cnd_timedwait(cnd_t *condition, mtx_t *mutex, const struct timespec *time) {
    return status_of(pthread_cond_timedwait(CONDITION(condition), MUTEX(mutex), time));
}

void call_once(once_flag *flag, void (*function)(void)) { pthread_once(&flag->__data, function); }

int tss_create(tss_t *key, tss_dtor_t destructor) { return status_of(pthread_key_create(key, destructor)); }
void tss_delete(tss_t key) { pthread_key_delete(key); }
void *tss_get(tss_t key) { return pthread_getspecific(key); }
int tss_set(tss_t key, void *value) { return status_of(pthread_setspecific(key, value)); }
