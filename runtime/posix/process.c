/* There is one process with one thread, and starting another has no answer. */
#include "model.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <threads.h>
#include <unistd.h>

enum { MOST_KEYS = 64 };

int pthread_create(pthread_t *thread UNUSED, const pthread_attr_t *attributes UNUSED,
                   void *(*start)(void *) UNUSED, void *argument UNUSED) {
    __cordon_give_up(CORDON_UNSUPPORTED, "a thread");
}

int thrd_create(thrd_t *thread UNUSED, thrd_start_t start UNUSED, void *argument UNUSED) {
    __cordon_give_up(CORDON_UNSUPPORTED, "a thread");
}

pid_t fork(void) { __cordon_give_up(CORDON_UNSUPPORTED, "a child process"); }
pid_t vfork(void) { __cordon_give_up(CORDON_UNSUPPORTED, "a child process"); }

pthread_t pthread_self(void) { return 1; }
int pthread_equal(pthread_t left, pthread_t right) { return left == right; }

int pthread_once(pthread_once_t *once, void (*function)(void)) {
    if (*once == PTHREAD_ONCE_INIT) {
        *once = !PTHREAD_ONCE_INIT;
        function();
    }
    return 0;
}

int sched_yield(void) { return 0; }

/* No destructor runs, since the only thread ends with the process. */
static struct {
    int is_in_use;
    const void *value;
} keys[MOST_KEYS];

static int is_key(pthread_key_t key) { return key < MOST_KEYS && keys[key].is_in_use; }

int pthread_key_create(pthread_key_t *key, void (*destructor)(void *) UNUSED) {
    for (unsigned number = 0; number < MOST_KEYS; number++) {
        if (!keys[number].is_in_use) {
            keys[number].is_in_use = 1;
            *key = number;
            return 0;
        }
    }
    __cordon_give_up(CORDON_BOUNDED, "more than 64 keys for thread-specific data");
}

int pthread_key_delete(pthread_key_t key) {
    if (!is_key(key)) {
        return EINVAL;
    }
    keys[key].is_in_use = 0;
    keys[key].value = NULL;
    return 0;
}

void *pthread_getspecific(pthread_key_t key) {
    return is_key(key) ? (void *)keys[key].value : NULL;
}

int pthread_setspecific(pthread_key_t key, const void *value) {
    if (!is_key(key)) {
        return EINVAL;
    }
    keys[key].value = value;
    return 0;
}
