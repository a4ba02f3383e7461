/* The C helpers beneath Ada.Calendar, and the times of GNAT.OS_Lib. */
#include "model.h"

#include <sys/time.h>
#include <time.h>

void __gnat_duration_to_timeval(long long seconds, long microseconds, struct timeval *time) {
    time->tv_sec = seconds;
    time->tv_usec = microseconds;
}

void __gnat_timeval_to_duration(const struct timeval *time, long long *seconds,
                                long *microseconds) {
    *seconds = time->tv_sec;
    *microseconds = time->tv_usec;
}

/* Local time is UTC, as in the C library's model. */
long __gnat_invalid_tzoff = 259273;

void __gnat_localtime_tzoff(UNUSED const void *time, UNUSED const int *is_historic, long *offset) {
    __cordon_note("Local time is UTC.");
    *offset = 0;
}

int64_t __gnat_current_time(void) { return time(NULL); }

void __gnat_to_gm_time(const time_t *moment, int *year, int *month, int *day, int *hour,
                       int *minute, int *second) {
    struct tm parts = {0};
    gmtime_r(moment, &parts);
    *year = parts.tm_year;
    *month = parts.tm_mon;
    *day = parts.tm_mday;
    *hour = parts.tm_hour;
    *minute = parts.tm_min;
    *second = parts.tm_sec;
}

void __gnat_to_os_time(time_t *moment, int year, int month, int day, int hour, int minute,
                       int second) {
    *moment = mktime(&(struct tm){.tm_year = year,
                                  .tm_mon = month,
                                  .tm_mday = day,
                                  .tm_hour = hour,
                                  .tm_min = minute,
                                  .tm_sec = second,
                                  .tm_isdst = -1});
}

/* The text has no terminator. */
void __gnat_current_time_string(char *target) {
    char text[sizeof "2000-01-01 00:00:00.00"];
    time_t now = time(NULL);
    strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S.00", localtime(&now));
    __cordon_copy(target, text, sizeof text - 1);
}
