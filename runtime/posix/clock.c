/* Clocks are inputs. Sleeping takes no time. */
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS = 1000000000, MICROSECONDS = 1000000 };

/* The end of the year 9999, where time_t reaches that far. */
#define LAST_SECOND (sizeof(time_t) > sizeof(int32_t) ? 253402300799 : INT32_MAX)

/* The calendar clock can be set, so it may go back. */
static time_t calendar_time(const char *function) {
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

int gettimeofday(struct timeval *now, void *zone) {
    now->tv_sec = calendar_time("gettimeofday");
    now->tv_usec = __cordon_choose("gettimeofday", CORDON_SIGNED, 0, MICROSECONDS - 1);
    if (zone != NULL) {
        __cordon_fill(zone, 0, sizeof(struct timezone));
    }
    return 0;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    static uint64_t last;
    if (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE) {
        now->tv_sec = calendar_time("clock_gettime");
        now->tv_nsec = __cordon_choose("clock_gettime", CORDON_SIGNED, 0, NANOSECONDS - 1);
        return 0;
    }
    /* Seconds and nanoseconds share one number, which spares the solver a division. */
    uint64_t reading = later_reading("clock_gettime", &last, INT64_MAX);
    now->tv_sec = reading >> 32;
    now->tv_nsec = MINIMUM((uint32_t)reading, (uint32_t)NANOSECONDS - 1);
    return 0;
}

int timespec_get(struct timespec *now, int base) {
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}

double difftime(time_t end, time_t start) { return (double)end - (double)start; }
unsigned sleep(unsigned seconds UNUSED) { return 0; }
int usleep(useconds_t microseconds UNUSED) { return 0; }

int nanosleep(const struct timespec *duration, struct timespec *remaining UNUSED) {
    int is_valid = (duration->tv_sec >= 0) & ((unsigned long)duration->tv_nsec < NANOSECONDS);
    return is_valid ? 0 : __cordon_fail(EINVAL);
}
