/* Thread-specific data, and things that are done once. */
#include "threads_model.h"

#include <errno.h>

enum { MOST_KEYS = 64, DESTRUCTOR_ROUNDS = 4 };

/* A key's generation is odd while it is in use. A value counts only in its own generation. */
static struct {
    unsigned generation;
    void (*destructor)(void *);
} keys[MOST_KEYS];

static _Thread_local struct {
    unsigned generation;
    const void *value;
} values[MOST_KEYS];

static _Thread_local unsigned keys_used;

static int is_key(pthread_key_t key) { return key < MOST_KEYS && keys[key].generation % 2 == 1; }

int pthread_key_create(pthread_key_t *key, void (*destructor)(void *)) {
    for (unsigned number = 0; number < MOST_KEYS; number++) {
        if (!is_key(number)) {
            keys[number].generation++;
            keys[number].destructor = destructor;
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
    keys[key].generation++;
    values[key].value = NULL;
    return 0;
}

void *pthread_getspecific(pthread_key_t key) {
    return is_key(key) && values[key].generation == keys[key].generation ? (void *)values[key].value
                                                                         : NULL;
}

int pthread_setspecific(pthread_key_t key, const void *value) {
    if (!is_key(key)) {
        return EINVAL;
    }
    values[key].generation = keys[key].generation;
    values[key].value = value;
    keys_used = key >= keys_used ? key + 1 : keys_used;
    return 0;
}

void __cordon_destroy_specific_data(void) {
    for (int round = 0; round < DESTRUCTOR_ROUNDS && keys_used != 0; round++) {
        for (pthread_key_t key = 0; key < keys_used; key++) {
            void *value = pthread_getspecific(key);
            if (value != NULL && keys[key].destructor != NULL) {
                values[key].value = NULL;
                keys[key].destructor(value);
            }
        }
    }
}

enum { NOT_BEGUN = PTHREAD_ONCE_INIT, RUNNING, DONE };

int pthread_once(pthread_once_t *once, void (*function)(void)) {
    volatile pthread_once_t *state = once;
    if (*state == NOT_BEGUN) {
        __cordon_synchronise(state, CORDON_LOCK);
        *state = RUNNING;
        function();
        *state = DONE;
        __cordon_synchronise(state, CORDON_UNLOCK);
        WAKE_ALL(state);
        return 0;
    }
    __cordon_synchronise(state, CORDON_CONTEND);
    while (*state == RUNNING) {
        __cordon_wait(state, NEVER, A_LOCK);
    }
    __cordon_synchronise(state, CORDON_ACQUIRE);
    return 0;
}
