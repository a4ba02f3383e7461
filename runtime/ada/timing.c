/* Delay statements, which take no time, and the clock of Ada.Real_Time, which is an input. A time
 * is in nanoseconds, as a Duration is. */
#include "threads/threads_model.h"

#include <stdbool.h>
#include <stdlib.h>

/* About 73 years, so that adding any Seconds (N) to a reading cannot overflow. */
#define LAST_READING (INT64_MAX / 4)
#define CLOCK_LABEL "Ada.Real_Time.Clock"
#define CLOCK_IS_BOUNDED "Ada.Real_Time.Clock stays within 73 years of its epoch."

#define IS_SIMULATED() __cordon_setting(CORDON_OUTPUT_IS_REAL)
#define LATER(a, b) SELECT((a) > (b), a, b)
#define MONOTONIC(name) system__task_primitives__operations__monotonic__##name##Xnn

/* The modes of System.OS_Primitives.Timed_Delay. */
enum mode { RELATIVE_DELAY, UNTIL_CALENDAR_TIME, UNTIL_REAL_TIME };

static int64_t last_reading;
static bool is_read;

/* On a symbolic path a delay until a time moves only this on, so that it conflicts with no other
 * task. The same goes for a relative delay, unless the clock has been read. */
static _Thread_local int64_t own_time;

/* The wait that the running task is about to make. Under `cordon run` it is until a time. */
static _Thread_local struct {
    int64_t time;
    enum mode mode;
} deadline;

int64_t system__task_primitives__operations__monotonic_clock(void) {
    if (IS_SIMULATED()) {
        return __cordon_simulated_time();
    }
    __cordon_note(CLOCK_IS_BOUNDED);
    if (__cordon_setting(CORDON_IS_COARSE)) {
        return __cordon_choose(CLOCK_LABEL, CORDON_SIGNED, 0, LAST_READING);
    }
    is_read = true;
    uint64_t earliest = LATER((uint64_t)own_time, (uint64_t)last_reading);
    earliest = MINIMUM(earliest, (uint64_t)LAST_READING);
    if (IS_SYMBOLIC_RUN()) {
        own_time = 0;
        return last_reading = __cordon_choose(CLOCK_LABEL, CORDON_SIGNED, earliest, LAST_READING);
    }
    uint64_t reading = __cordon_choose(CLOCK_LABEL, CORDON_SIGNED, 0, LAST_READING);
    return last_reading = LATER(reading, earliest);
}

int64_t system__task_primitives__operations__rt_resolution(void) { return 1; }

/* The calendar clock can be set, so waiting for it says nothing of the monotonic one. */
static void reach_deadline(void) {
    int64_t time = deadline.time;
    enum mode mode = deadline.mode;
    deadline.time = 0;
    deadline.mode = RELATIVE_DELAY;
    int64_t *clock = IS_SYMBOLIC_RUN() ? &own_time : &last_reading;
    if (mode == RELATIVE_DELAY) {
        if (!is_read) {
            return;
        }
        time = LATER(*clock, last_reading) + MINIMUM(time, LAST_READING);
        time = MINIMUM(time, LAST_READING);
    } else if (mode == UNTIL_CALENDAR_TIME) {
        return;
    } else if (time > LAST_READING) {
        /* A time that lies just beyond the bound is left out. One far beyond it never comes. */
        __cordon_note(CLOCK_IS_BOUNDED);
        if (time < LAST_READING + LAST_READING / 2 && IS_SYMBOLIC_RUN()) {
            __cordon_commutes(1);
        }
        __cordon_exit(EXIT_SUCCESS);
    }
    if (!__cordon_setting(CORDON_IS_COARSE)) {
        *clock = LATER(time, *clock);
    }
}

static void set_deadline(int64_t time, enum mode mode) {
    int is_from_now = IS_SIMULATED() && mode == RELATIVE_DELAY;
    deadline.time = is_from_now ? __cordon_simulated_time() + MINIMUM(time, LAST_READING) : time;
    deadline.mode = mode;
}

static int64_t time_left(void) {
    return IS_SIMULATED() && deadline.time > 0 ? deadline.time - __cordon_simulated_time() : 0;
}

static int wait_until_deadline(const volatile void *key) {
    if (__cordon_wait_for(key, time_left())) {
        return 1;
    }
    if (!IS_SIMULATED()) {
        reach_deadline();
    }
    return 0;
}

/* A check tries every schedule, so there a delay only moves the clock on, once it has returned. */
void system__os_primitives__timed_delay(int64_t time, int mode) {
    set_deadline(time, mode);
    if (IS_SIMULATED()) {
        wait_until_deadline(NULL);
    }
}

void __real_system__task_primitives__operations__timed_delay(void *task, int64_t time, int mode);
void system__task_primitives__operations__timed_delay(void *task, int64_t time, int mode) {
    if (IS_SIMULATED()) {
        __real_system__task_primitives__operations__timed_delay(task, time, mode);
    } else {
        set_deadline(time, mode);
    }
}

/* A delay that is aborted ends early. */
extern int (*system__soft_links__check_abort_status)(void);

#define DELAY(name)                                                          \
    void __real_##name(int64_t time);                                        \
    void name(int64_t time) {                                                \
        __real_##name(time);                                                 \
        if (!IS_SIMULATED() && !system__soft_links__check_abort_status()) { \
            reach_deadline();                                                \
        }                                                                    \
    }

DELAY(ada__real_time__delays__delay_until)
DELAY(ada__calendar__delays__delay_for)
DELAY(ada__calendar__delays__delay_until)

struct interval {
    int64_t now;
    int64_t end;
};

/* GNAT learns only whether to wait. The real deadline reaches the wait through `deadline`. */
struct interval MONOTONIC(compute_deadline)(int64_t time, int mode) {
    set_deadline(time, mode);
    return (struct interval){0, !IS_SIMULATED() || time_left() > 0};
}

struct timespec system__os_interface__to_timespec(void) { return (struct timespec){0, 0}; }

int __gnat_pthread_condattr_setup(pthread_condattr_t *attributes) {
    __cordon_ada_timed_wait = wait_until_deadline;
    return pthread_condattr_setclock(attributes, ADA_CLOCK);
}
