/* Delay statements, which take no time, and the clock of Ada.Real_Time, which is an input. */
#include "timing.h"

/* About 73 years, so that adding any Seconds (N) to a reading cannot overflow. */
#define LAST_READING (INT64_MAX / 4)

/* Under `cordon run`, a loop that waits for the clock must end. */
#define TIME_OF_A_READING 1000

static int64_t earliest_reading;

int64_t ada__real_time__tick = 1;

static void advance_to(int64_t time) {
    time = MINIMUM(time, LAST_READING);
    earliest_reading = SELECT(time > earliest_reading, time, earliest_reading);
}

int64_t system__task_primitives__operations__monotonic_clock(void) {
    __cordon_note("Ada.Real_Time.Clock stays within 73 years of its epoch.");
    advance_to(__cordon_setting(CORDON_OUTPUT_IS_REAL)
                   ? earliest_reading + TIME_OF_A_READING
                   : (int64_t)__cordon_choose("Ada.Real_Time.Clock", CORDON_SIGNED, 0, LAST_READING));
    return earliest_reading;
}

/* The calendar clock can be set, so waiting for it says nothing of the monotonic one. */
void __cordon_ada_delay(int64_t time, int mode) {
    if (mode == RELATIVE_DELAY) {
        advance_to(earliest_reading + MINIMUM(time, LAST_READING));
    } else if (mode == UNTIL_REAL_TIME) {
        advance_to(time);
    }
}

void system__os_primitives__timed_delay(int64_t time, int mode) { __cordon_ada_delay(time, mode); }
void ada__real_time__delays__delay_until(int64_t time) { __cordon_ada_delay(time, UNTIL_REAL_TIME); }
int64_t ada__real_time__delays__to_duration(int64_t time) { return time; }
