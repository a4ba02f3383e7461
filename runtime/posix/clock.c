/* Clocks are inputs, and sleeping only moves them on. Under `cordon run` they show the simulated
 * time, by which other threads run during a sleep. */
#include "threads/threads_model.h"

#include <errno.h>
#include <limits.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS = 1000000000, MICROSECONDS = 1000000 };

/* The end of the year 9999, where time_t reaches that far. Linux keeps its clock below that, and
 * above zero. */
#define LAST_SECOND (sizeof(time_t) > sizeof(int32_t) ? 253402300799 : INT32_MAX)

#define IS_SIMULATED() __cordon_setting(CORDON_OUTPUT_IS_REAL)

/* Compiled code has no simulated clock but this. */
static int64_t simulated_time;

void __cordon_reach_simulated_time(int64_t time) {
    simulated_time = time > simulated_time ? time : simulated_time;
}

int64_t __cordon_simulated_time(void) {
    int64_t now = __cordon_now();
    __cordon_reach_simulated_time(now != 0 ? now : simulated_time + NANOSECONDS / MICROSECONDS);
    return simulated_time;
}

static int64_t nanoseconds_of(uint64_t seconds, uint32_t nanoseconds) {
    return MINIMUM(seconds, (uint64_t)INT32_MAX) * NANOSECONDS + nanoseconds;
}

int64_t __cordon_time_until(const struct timespec *time) {
    return IS_SIMULATED() && time->tv_sec >= 0
               ? nanoseconds_of(time->tv_sec, time->tv_nsec) - __cordon_simulated_time()
               : 0;
}

/* The calendar clock can be set, so it may go back. */
static time_t calendar_time(const char *function) {
    if (IS_SIMULATED()) {
        return __cordon_simulated_time() / NANOSECONDS;
    }
    return __cordon_choose(function, CORDON_SIGNED, 0, LAST_SECOND);
}

/* A reading of a clock that never goes back. */
static uint64_t later_reading(const char *function, uint64_t *last, uint64_t largest) {
    uint64_t reading = __cordon_choose(function, CORDON_UNSIGNED, 0, largest);
    return *last = SELECT(reading < *last, *last, reading);
}

time_t time(time_t *result) {
    time_t now = calendar_time("time");
    if (result != NULL) {
        *result = now;
    }
    return now;
}

clock_t clock(void) {
    static uint64_t last;
    return later_reading("clock", &last, LONG_MAX);
}

clock_t times(struct tms *used) {
    static uint64_t user, system, elapsed;
    if (used != NULL) {
        *used = (struct tms){.tms_utime = later_reading("times", &user, LONG_MAX),
                             .tms_stime = later_reading("times", &system, LONG_MAX)};
    }
    return later_reading("times", &elapsed, LONG_MAX);
}

int gettimeofday(struct timeval *now, void *zone) {
    now->tv_sec = calendar_time("gettimeofday");
    now->tv_usec = IS_SIMULATED()
                       ? (uint64_t)simulated_time % NANOSECONDS / (NANOSECONDS / MICROSECONDS)
                       : __cordon_choose("gettimeofday", CORDON_SIGNED, 0, MICROSECONDS - 1);
    if (zone != NULL) {
        __cordon_fill(zone, 0, sizeof(struct timezone));
    }
    return 0;
}

/* Seconds and nanoseconds share one number, which spares the solver a division. No two clocks are
 * related. */
static struct steady_clock {
    int is_read;
    uint64_t last;
} steady_clocks[CLOCK_TAI + 1];

static int is_calendar_clock(clockid_t clock) {
    return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE ||
           clock == CLOCK_REALTIME_ALARM || clock == CLOCK_TAI;
}

static int is_clock(clockid_t clock) {
    return (unsigned)clock <= CLOCK_BOOTTIME_ALARM || clock == CLOCK_TAI;
}

static struct timespec time_of(uint64_t reading) {
    return (struct timespec){reading >> 32, MINIMUM((uint32_t)reading, (uint32_t)NANOSECONDS - 1)};
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!is_clock(clock)) {
        return __cordon_fail(EINVAL);
    }
    if (IS_SIMULATED()) {
        int64_t time = __cordon_simulated_time();
        *now = (struct timespec){time / NANOSECONDS, time % NANOSECONDS};
    } else if (is_calendar_clock(clock)) {
        now->tv_sec = calendar_time("clock_gettime");
        now->tv_nsec = __cordon_choose("clock_gettime", CORDON_SIGNED, 0, NANOSECONDS - 1);
    } else {
        steady_clocks[clock].is_read = 1;
        *now = time_of(later_reading("clock_gettime", &steady_clocks[clock].last, INT64_MAX));
    }
    return 0;
}

int clock_getres(clockid_t clock, struct timespec *resolution) {
    if (!is_clock(clock)) {
        return __cordon_fail(EINVAL);
    }
    if (resolution != NULL) {
        *resolution = (struct timespec){0, 1 + RARELY("clock_getres", 0, NANOSECONDS / 100 - 1)};
    }
    return 0;
}

int timespec_get(struct timespec *now, int base) {
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}

double difftime(time_t end, time_t start) { return (double)end - (double)start; }

static void move_to(struct steady_clock *clock, uint64_t seconds, uint32_t nanoseconds) {
    uint64_t reading = MINIMUM(seconds, (uint64_t)INT32_MAX) << 32 | nanoseconds;
    clock->last = SELECT(reading < clock->last, clock->last, reading);
}

void __cordon_reach_time(clockid_t clock, const struct timespec *time) {
    if (is_clock(clock) && !is_calendar_clock(clock)) {
        move_to(&steady_clocks[clock], SELECT(time->tv_sec < 0, 0, time->tv_sec), time->tv_nsec);
    }
}

/* A clock that nobody has read stays as it is, so that a loop which only sleeps changes nothing. */
static void pass_time(uint64_t seconds, uint32_t nanoseconds) {
    if (IS_SIMULATED()) {
        __cordon_wait_for(NULL, nanoseconds_of(seconds, nanoseconds));
        return;
    }
    static const clockid_t elapsing[] = {CLOCK_MONOTONIC, CLOCK_MONOTONIC_RAW, CLOCK_BOOTTIME};
    for (size_t index = 0; index < COUNT_OF(elapsing); index++) {
        struct steady_clock *clock = &steady_clocks[elapsing[index]];
        if (clock->is_read) {
            struct timespec last = time_of(clock->last);
            uint32_t sum = last.tv_nsec + nanoseconds;
            int carries = sum >= NANOSECONDS;
            move_to(clock, last.tv_sec + seconds + carries, sum - SELECT(carries, NANOSECONDS, 0));
        }
    }
}

unsigned sleep(unsigned seconds) {
    pass_time(seconds, 0);
    return 0;
}

int usleep(useconds_t microseconds) {
    pass_time(microseconds / MICROSECONDS, microseconds % MICROSECONDS * 1000);
    return 0;
}

/* Only a signal handler could cut a sleep short. */
int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                    struct timespec *remaining UNUSED) {
    if (!is_clock(clock) || (time->tv_sec < 0) | ((unsigned long)time->tv_nsec >= NANOSECONDS)) {
        return EINVAL;
    }
    if (!(flags & TIMER_ABSTIME)) {
        pass_time(time->tv_sec, time->tv_nsec);
    } else if (IS_SIMULATED()) {
        __cordon_wait_for(NULL, __cordon_time_until(time));
    } else {
        __cordon_reach_time(clock, time);
    }
    return 0;
}

int nanosleep(const struct timespec *duration, struct timespec *remaining) {
    return clock_nanosleep(CLOCK_MONOTONIC, 0, duration, remaining) ? __cordon_fail(EINVAL) : 0;
}

static struct timeval used_time(uint64_t *last) {
    uint64_t reading = later_reading("getrusage", last, INT64_MAX);
    return (struct timeval){reading >> 32, MINIMUM((uint32_t)reading, (uint32_t)MICROSECONDS - 1)};
}

#define ANY_COUNT __cordon_choose("getrusage", CORDON_SIGNED, 0, LONG_MAX)

int getrusage(int who UNUSED, struct rusage *usage) {
    static uint64_t user, system;
    *usage = (struct rusage){.ru_utime = used_time(&user)};
    usage->ru_stime = used_time(&system);
    usage->ru_maxrss = ANY_COUNT;
    usage->ru_minflt = ANY_COUNT;
    usage->ru_majflt = ANY_COUNT;
    usage->ru_inblock = ANY_COUNT;
    usage->ru_oublock = ANY_COUNT;
    usage->ru_nvcsw = ANY_COUNT;
    usage->ru_nivcsw = ANY_COUNT;
    return 0;
}
