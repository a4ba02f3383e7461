/* What the models of threads and locks share. They keep their state in volatile members, which the
 * detection of races does not see. */
#ifndef CORDON_THREADS_MODEL_H
#define CORDON_THREADS_MODEL_H

#include "model.h"

#include <pthread.h>
#include <time.h>

#define CLEAR(object) (__cordon_fill(object, 0, sizeof *(object)), 0)

/* Checks the whole of a lock or the like, without an access that could race. */
#define CHECK_WHOLE(object) \
    __cordon_synchronise((const volatile char *)(object) + sizeof *(object) - 1, CORDON_ACQUIRE)

/* When a wait gives up: never if `time` is null. */
struct deadline {
    clockid_t clock;
    const struct timespec *time;
};

#define NEVER ((struct deadline){CLOCK_REALTIME, NULL})

/* ---- threads/waiting.c ---- */

enum awaited { A_LOCK, A_THREAD, A_CONDITION, A_SEMAPHORE, A_BARRIER, A_PIPE, ANOTHER_TASK };

/* Waits until the key is woken, and returns 0, or else an error number. */
int __cordon_wait(const volatile void *key, struct deadline deadline, enum awaited what);
/* The same for a time that `cordon run` goes by, and that a check takes for any. Says if woken. */
int __cordon_wait_for(const volatile void *key, int64_t nanoseconds);
/* Wakes any one of the threads that wait on the key. */
void __cordon_wake_one(const volatile void *key);

#define WAKE_ALL(key) __cordon_wake(key, -1)

/* ---- threads/thread.c ---- */

/* pthread_create() for either kind of routine; the other is null. */
int __cordon_start_thread(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*routine)(void *), int (*c11_routine)(void *), void *argument);

/* The priority of the running thread, and the highest ceiling of the mutexes that it holds. */
int __cordon_base_priority(void);
extern _Thread_local int __cordon_ceiling_priority;
extern volatile int __cordon_has_threads;

/* ---- threads/specific.c ---- */

void __cordon_destroy_specific_data(void);

/* ---- threads/condition.c ---- */

/* The clock of the conditions of Ada's run time, which get no spurious wake-ups and whose timed
 * waits go through this function. */
enum { ADA_CLOCK = 99 };
extern int (*volatile __cordon_ada_timed_wait)(const volatile void *key);

/* ---- posix/clock.c ---- */

/* The simulated time of `cordon run`, in nanoseconds. */
int64_t __cordon_simulated_time(void);
/* The nanoseconds from then to a moment. */
int64_t __cordon_time_until(const struct timespec *time);
/* Tells a clock that it has reached a moment. */
void __cordon_reach_time(clockid_t clock, const struct timespec *time);
void __cordon_reach_simulated_time(int64_t time);

#endif
