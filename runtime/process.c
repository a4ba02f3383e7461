/* There is one process with one thread: locks are free, and starting another has no answer. */
#include "model.h"

#include <pthread.h>
#include <threads.h>
#include <unistd.h>

enum { LARGEST_PROCESS_ID = 1 << 22 };

int pthread_create(pthread_t *thread UNUSED, const pthread_attr_t *attributes UNUSED,
                   void *(*start)(void *) UNUSED, void *argument UNUSED) {
    __cordon_give_up(CORDON_UNSUPPORTED, "a thread");
}

int thrd_create(thrd_t *thread UNUSED, thrd_start_t start UNUSED, void *argument UNUSED) {
    __cordon_give_up(CORDON_UNSUPPORTED, "a thread");
}

pid_t fork(void) { __cordon_give_up(CORDON_UNSUPPORTED, "a child process"); }
pid_t vfork(void) { __cordon_give_up(CORDON_UNSUPPORTED, "a child process"); }

pid_t getpid(void) {
    static int is_chosen;
    static pid_t id;
    if (!is_chosen) {
        is_chosen = 1;
        id = __cordon_choose("getpid", CORDON_SIGNED, 1, LARGEST_PROCESS_ID);
    }
    return id;
}

pthread_t pthread_self(void) { return 1; }
int pthread_equal(pthread_t left, pthread_t right) { return left == right; }

int pthread_once(pthread_once_t *once, void (*function)(void)) {
    if (*once == PTHREAD_ONCE_INIT) {
        *once = !PTHREAD_ONCE_INIT;
        function();
    }
    return 0;
}

/* Only the memory of a lock matters. */
#define TOUCH(lock) (__cordon_check_access(lock, sizeof *(lock), CORDON_WRITE), 0)

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes UNUSED) {
    __cordon_fill(mutex, 0, sizeof *mutex);
    return 0;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) { return TOUCH(mutex); }
int pthread_mutex_unlock(pthread_mutex_t *mutex) { return TOUCH(mutex); }
int pthread_mutex_destroy(pthread_mutex_t *mutex) { return TOUCH(mutex); }
int pthread_mutexattr_init(pthread_mutexattr_t *attributes) { return TOUCH(attributes); }
int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) { return TOUCH(attributes); }

int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int type UNUSED) {
    return TOUCH(attributes);
}

int mtx_init(mtx_t *mutex, int type UNUSED) { return TOUCH(mutex); }
int mtx_lock(mtx_t *mutex) { return TOUCH(mutex); }
int mtx_unlock(mtx_t *mutex) { return TOUCH(mutex); }
void mtx_destroy(mtx_t *mutex) { (void)TOUCH(mutex); }
