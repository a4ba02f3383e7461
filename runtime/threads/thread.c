/* Starting, ending and joining threads. A pthread_t is the machine's number of the thread, plus 1. */
#define _GNU_SOURCE
#include "device/device.h"
#include "threads_model.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>

enum { MOST_THREADS = 1000, SMALLEST_STACK = 16384, USUAL_STACK = 8 << 20 };

static volatile struct thread {
    void *(*routine)(void *);
    int (*c11_routine)(void *);
    void *result;
    int priority;
    char has_ended;
    char is_detached;
    char is_joined;
} threads[MOST_THREADS];

static volatile int started;
static volatile int ended;
volatile int __cordon_has_threads;
_Thread_local int __cordon_ceiling_priority;

/* What the model keeps in a pthread_attr_t. */
struct attributes {
    size_t stack_size;
    int detach_state;
    int priority;
};


/* Each holds the one before it in its first spare word. */
static _Thread_local __pthread_unwind_buf_t *cleanups;

static _Noreturn void end_thread(void) {
    volatile struct thread *self = &threads[__cordon_thread()];
    __cordon_destroy_specific_data();
    if (ended++ == started) {
        exit(EXIT_SUCCESS);
    }
    if (self->is_detached) {
        self->result = NULL;
    }
    self->has_ended = 1;
    WAKE_ALL(self);
    __cordon_end_thread();
    __builtin_unreachable();
}

static void run_thread(void *argument) {
    __cordon_yield(NULL);
    if (__cordon_ada_timed_wait != NULL) {
        __cordon_commutes(1);
    }
    volatile struct thread *self = &threads[__cordon_thread()];
    if (self->c11_routine != NULL) {
        self->result = (void *)(intptr_t)self->c11_routine(argument);
    } else {
        self->result = self->routine(argument);
    }
    end_thread();
}

int __cordon_start_thread(pthread_t *thread, const pthread_attr_t *given, void *(*routine)(void *),
                          int (*c11_routine)(void *), void *argument) {
    struct attributes attributes = {0, PTHREAD_CREATE_JOINABLE, 0};
    if (given != NULL) {
        attributes = *(const struct attributes *)given;
    }
    void (*prepare)(void) = __cordon_before_threads;
    if (prepare != NULL) {
        __cordon_before_threads = NULL;
        prepare();
    }
    if (started == MOST_THREADS - 1) {
        __cordon_give_up(CORDON_BOUNDED, "more than 1,000 threads");
    }
    if (!__cordon_setting(CORDON_SV_COMP_RULES) && !__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_note("Starting a thread succeeds.");
    }
    int number = ++started;
    *thread = number + 1;
    threads[number].is_detached = attributes.detach_state == PTHREAD_CREATE_DETACHED;
    threads[number].priority = attributes.priority;
    threads[number].routine = routine;
    threads[number].c11_routine = c11_routine;
    __cordon_has_threads = 1;
    __cordon_spawn(run_thread, argument, attributes.stack_size);
    return 0;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*routine)(void *),
                   void *argument) {
    return __cordon_start_thread(thread, attributes, routine, NULL, argument);
}

__cleanup_fct_attribute void __pthread_register_cancel(__pthread_unwind_buf_t *cleanup) {
    cleanup->__pad[0] = cleanups;
    cleanups = cleanup;
}

__cleanup_fct_attribute void __pthread_unregister_cancel(__pthread_unwind_buf_t *cleanup) { cleanups = cleanup->__pad[0]; }

static _Noreturn void unwind(void) {
    if (cleanups != NULL) {
        __cordon_longjmp(cleanups, 1);
    }
    end_thread();
}

__cleanup_fct_attribute void __pthread_unwind_next(__pthread_unwind_buf_t *cleanup) {
    __pthread_unregister_cancel(cleanup);
    unwind();
}

void pthread_exit(void *result) {
    threads[__cordon_thread()].result = result;
    unwind();
}

static volatile struct thread *thread_of(pthread_t thread) {
    return thread - 1 <= (unsigned)started ? &threads[thread - 1] : NULL;
}

static int join(pthread_t thread, void **result, struct deadline deadline) {
    volatile struct thread *other = thread_of(thread);
    if (other == NULL) {
        return ESRCH;
    }
    if (thread == pthread_self()) {
        return EDEADLK;
    }
    __cordon_synchronise(other, CORDON_PROBE);
    if (other->is_joined) {
        __cordon_give_up(CORDON_UNSUPPORTED, "joining a thread twice");
    }
    if (other->is_detached) {
        return EINVAL;
    }
    other->is_joined = 1;
    while (!other->has_ended) {
        __cordon_wait(other, deadline, A_THREAD);
    }
    __cordon_join_thread(thread - 1);
    if (result != NULL) {
        *result = other->result;
    }
    other->result = NULL;
    return 0;
}

int pthread_join(pthread_t thread, void **result) { return join(thread, result, NEVER); }

int pthread_detach(pthread_t thread) {
    volatile struct thread *other = thread_of(thread);
    if (other == NULL) {
        return ESRCH;
    }
    __cordon_synchronise(other, CORDON_PROBE);
    if (other->is_detached || other->is_joined) {
        return EINVAL;
    }
    other->is_detached = 1;
    if (other->has_ended) {
        other->result = NULL;
    }
    return 0;
}

pthread_t pthread_self(void) { return __cordon_thread() + 1; }
int pthread_equal(pthread_t left, pthread_t right) { return left == right; }

int pthread_setname_np(pthread_t thread UNUSED, const char *name) {
    return LENGTH_OF(name) < 16 ? 0 : ERANGE;
}

/* No thread can be cancelled, so these settings have no effect. */
int pthread_setcancelstate(int state, int *previous) {
    static _Thread_local int present;
    if (previous != NULL) {
        *previous = present;
    }
    present = state;
    return 0;
}

void pthread_testcancel(void) {}

/* A check tries every order anyway. */
int sched_yield(void) {
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_wait_for(NULL, 0);
    }
    return 0;
}

/* ---- Priorities. They restrict no schedule, as on a machine with a processor for each thread. ---- */

int __cordon_base_priority(void) { return threads[__cordon_thread()].priority; }

int pthread_setschedparam(pthread_t thread, int policy UNUSED, const struct sched_param *settings) {
    volatile struct thread *other = thread_of(thread);
    if (other == NULL) {
        return ESRCH;
    }
    other->priority = settings->sched_priority;
    return 0;
}

int sched_get_priority_min(int policy) { return policy == SCHED_FIFO || policy == SCHED_RR; }
int sched_get_priority_max(int policy) { return 99 * sched_get_priority_min(policy); }

/* ---- Attributes ---- */

#define ATTRIBUTES(given) ((struct attributes *)(given))

int pthread_attr_init(pthread_attr_t *attributes) { return CLEAR(attributes); }

int pthread_attr_destroy(pthread_attr_t *attributes) {
    __cordon_check_access(attributes, sizeof *attributes, CORDON_WRITE);
    return 0;
}

int pthread_attr_setdetachstate(pthread_attr_t *attributes, int state) {
    if (state != PTHREAD_CREATE_JOINABLE && state != PTHREAD_CREATE_DETACHED) {
        return EINVAL;
    }
    ATTRIBUTES(attributes)->detach_state = state;
    return 0;
}

int pthread_attr_getdetachstate(const pthread_attr_t *attributes, int *state) {
    *state = ATTRIBUTES(attributes)->detach_state;
    return 0;
}

int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) {
    if (size < SMALLEST_STACK) {
        return EINVAL;
    }
    ATTRIBUTES(attributes)->stack_size = size;
    return 0;
}

int pthread_attr_getstacksize(const pthread_attr_t *attributes, size_t *size) {
    *size = ATTRIBUTES(attributes)->stack_size != 0 ? ATTRIBUTES(attributes)->stack_size : USUAL_STACK;
    return 0;
}

int pthread_attr_setschedparam(pthread_attr_t *attributes, const struct sched_param *settings) {
    ATTRIBUTES(attributes)->priority = settings->sched_priority;
    return 0;
}

int pthread_attr_setschedpolicy(pthread_attr_t *attributes, int policy UNUSED) {
    return pthread_attr_destroy(attributes);
}

int pthread_attr_setinheritsched(pthread_attr_t *attributes, int inheritance UNUSED) {
    return pthread_attr_destroy(attributes);
}

int pthread_attr_setscope(pthread_attr_t *attributes, int scope) {
    return scope == PTHREAD_SCOPE_SYSTEM ? pthread_attr_destroy(attributes) : ENOTSUP;
}
