/* Between seconds and dates in the Gregorian calendar. Local time is UTC. */
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <time.h>

/* Counting years from March puts the leap day last. An era is the 400 years after which the
 * calendar repeats, and the first began on 1 March of the year 0. */
enum {
    DAY = 86400,
    ERA_DAYS = 146097,
    DAYS_BEFORE_EPOCH = 719468,
    EPOCH_WEEKDAY = 4,
    BASE_YEAR = 1900
};

static int64_t floor_divide(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static int64_t days_before_year(int64_t year_of_era) {
    return year_of_era * 365 + year_of_era / 4 - year_of_era / 100;
}

static int64_t days_before_month(int64_t months_since_march) {
    return (153 * months_since_march + 2) / 5;
}

/* Days from the epoch to the first of a month; January is 0, and any other number carries. */
static int64_t first_of_month(int64_t year, int64_t month) {
    int64_t months = year * 12 + month - 2;
    int64_t era = floor_divide(months, 400 * 12);
    int64_t month_of_era = months - era * 400 * 12;
    return era * ERA_DAYS + days_before_year(month_of_era / 12) +
           days_before_month(month_of_era % 12) - DAYS_BEFORE_EPOCH;
}

/* Any date from 1970 to 9999, which spares the solver the divisions below. */
static void approximate_date(struct tm *date) {
    date->tm_sec = __cordon_approximate(0, 59);
    date->tm_min = __cordon_approximate(0, 59);
    date->tm_hour = __cordon_approximate(0, 23);
    date->tm_mday = __cordon_approximate(1, 31);
    date->tm_mon = __cordon_approximate(0, 11);
    date->tm_year = __cordon_approximate(1970 - BASE_YEAR, 9999 - BASE_YEAR);
    date->tm_wday = __cordon_approximate(0, 6);
    date->tm_yday = __cordon_approximate(0, 365);
}

static struct tm *split_time(int64_t seconds, struct tm *date, const char *zone) {
    *date = (struct tm){.tm_zone = zone};
    if (__cordon_is_symbolic(seconds) &&
        (uint64_t)seconds < (uint64_t)first_of_month(10000, 0) * DAY) {
        approximate_date(date);
        return date;
    }
    int64_t days = floor_divide(seconds, DAY);
    int second_of_day = seconds - days * DAY;
    int64_t era = floor_divide(days + DAYS_BEFORE_EPOCH, ERA_DAYS);
    int day_of_era = days + DAYS_BEFORE_EPOCH - era * ERA_DAYS;
    int leap_days = day_of_era / 1460 - day_of_era / 36524 + day_of_era / (ERA_DAYS - 1);
    int year_of_era = (day_of_era - leap_days) / 365;
    int days_since_march = day_of_era - days_before_year(year_of_era);
    int months_since_march = (5 * days_since_march + 2) / 153;
    int64_t year = era * 400 + year_of_era + (months_since_march + 2) / 12;
    if (year - BASE_YEAR != (int)(year - BASE_YEAR)) {
        __cordon_fail(EOVERFLOW);
        return NULL;
    }
    date->tm_sec = second_of_day % 60;
    date->tm_min = second_of_day / 60 % 60;
    date->tm_hour = second_of_day / 3600;
    date->tm_mday = days_since_march - days_before_month(months_since_march) + 1;
    date->tm_mon = (months_since_march + 2) % 12;
    date->tm_year = year - BASE_YEAR;
    date->tm_wday = days + EPOCH_WEEKDAY - floor_divide(days + EPOCH_WEEKDAY, 7) * 7;
    date->tm_yday = days - first_of_month(year, 0);
    return date;
}

static time_t join_time(struct tm *date, int hours_ahead, const char *zone) {
    int64_t days =
        first_of_month((int64_t)date->tm_year + BASE_YEAR, date->tm_mon) + date->tm_mday - 1;
    int64_t hours = days * 24 + date->tm_hour - hours_ahead;
    int64_t seconds = (hours * 60 + date->tm_min) * 60 + date->tm_sec;
    if (seconds != (time_t)seconds || split_time(seconds, date, zone) == NULL) {
        return __cordon_fail(EOVERFLOW);
    }
    return seconds;
}

static const char *local_zone(void) {
    __cordon_note("Local time is UTC.");
    return "UTC";
}

static struct tm *shared_date(void) {
    static struct tm date;
    __cordon_synchronise(&date, CORDON_UNGUARDED_WRITE);
    return &date;
}

struct tm *gmtime_r(const time_t *time, struct tm *date) { return split_time(*time, date, "GMT"); }
struct tm *gmtime(const time_t *time) { return split_time(*time, shared_date(), "GMT"); }

struct tm *localtime_r(const time_t *time, struct tm *date) {
    return split_time(*time, date, local_zone());
}

struct tm *localtime(const time_t *time) { return split_time(*time, shared_date(), local_zone()); }
time_t timegm(struct tm *date) { return join_time(date, 0, "GMT"); }

/* In a zone without summer time, glibc takes a date that claims it to be an hour ahead. */
time_t mktime(struct tm *date) {
    if (date->tm_isdst > 0) {
        return join_time(date, 1, local_zone());
    }
    return join_time(date, 0, local_zone());
}

void tzset(void) {}
