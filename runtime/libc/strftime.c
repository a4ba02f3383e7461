/* Dates as text, in the C locale (C17 7.27.3). */
#include "print.h"

#include <time.h>

enum { BASE_YEAR = 1900 };

/* Arrays rather than pointers, so that a symbolic index does not split the path. */
static const char weekdays[][10] = {"Sunday", "Monday",   "Tuesday", "Wednesday", "Thursday",
                                    "Friday", "Saturday", "?"};
static const char months[][10] = {"January", "February", "March",     "April",   "May",      "June",
                                  "July",    "August",   "September", "October", "November",
                                  "December", "?"};
static const char half_days[][3] = {"AM", "PM"};

#define NAME_IN(names, index) (names)[MINIMUM((size_t)(index), COUNT_OF(names) - 1)]

static void put(struct sink *sink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    __cordon_print(sink, format, arguments);
    va_end(arguments);
}

static void put_date(struct sink *sink, const char *format, const struct tm *date);

static void put_field(struct sink *sink, char letter, const struct tm *date) {
    switch (letter) {
    case 'a': put(sink, "%.3s", NAME_IN(weekdays, date->tm_wday)); break;
    case 'A': put(sink, "%s", NAME_IN(weekdays, date->tm_wday)); break;
    case 'b': case 'h': put(sink, "%.3s", NAME_IN(months, date->tm_mon)); break;
    case 'B': put(sink, "%s", NAME_IN(months, date->tm_mon)); break;
    case 'c': put_date(sink, "%a %b %e %T %Y", date); break;
    case 'C': put(sink, "%02d", (date->tm_year + BASE_YEAR) / 100); break;
    case 'd': put(sink, "%02d", date->tm_mday); break;
    case 'D': case 'x': put_date(sink, "%m/%d/%y", date); break;
    case 'e': put(sink, "%2d", date->tm_mday); break;
    case 'F': put_date(sink, "%Y-%m-%d", date); break;
    case 'H': put(sink, "%02d", date->tm_hour); break;
    case 'I': put(sink, "%02d", (date->tm_hour + 11) % 12 + 1); break;
    case 'j': put(sink, "%03d", date->tm_yday + 1); break;
    case 'm': put(sink, "%02d", date->tm_mon + 1); break;
    case 'M': put(sink, "%02d", date->tm_min); break;
    case 'n': put(sink, "\n"); break;
    case 'p': put(sink, "%s", NAME_IN(half_days, date->tm_hour / 12)); break;
    case 'r': put_date(sink, "%I:%M:%S %p", date); break;
    case 'R': put_date(sink, "%H:%M", date); break;
    case 'S': put(sink, "%02d", date->tm_sec); break;
    case 't': put(sink, "\t"); break;
    case 'T': case 'X': put_date(sink, "%H:%M:%S", date); break;
    case 'u': put(sink, "%d", (date->tm_wday + 6) % 7 + 1); break;
    case 'U': put(sink, "%02d", (date->tm_yday + 7 - date->tm_wday) / 7); break;
    case 'w': put(sink, "%d", date->tm_wday); break;
    case 'W': put(sink, "%02d", (date->tm_yday + 7 - (date->tm_wday + 6) % 7) / 7); break;
    case 'y': put(sink, "%02d", (date->tm_year % 100 + 100) % 100); break;
    case 'Y': put(sink, "%d", date->tm_year + BASE_YEAR); break;
    case 'z': put(sink, "%+05ld", date->tm_gmtoff / 3600 * 100 + date->tm_gmtoff / 60 % 60); break;
    case 'Z': put(sink, "%s", date->tm_zone == NULL ? "UTC" : date->tm_zone); break;
    case '%': put(sink, "%%"); break;
    default: __cordon_give_up(CORDON_UNSUPPORTED, "an unknown conversion in a format of strftime");
    }
}

static void put_date(struct sink *sink, const char *format, const struct tm *date) {
    for (; *format != '\0'; format++) {
        if (*format == '%') {
            put_field(sink, *++format, date);
        } else {
            __cordon_emit(sink, format, 1);
        }
    }
}

size_t strftime(char *buffer, size_t size, const char *format, const struct tm *date) {
    struct sink sink = {.kind = SINK_BUFFER, .unit = NARROW, .buffer = buffer, .capacity = size};
    put_date(&sink, format, date);
    if (sink.count >= size) {
        return 0;
    }
    buffer[sink.count] = '\0';
    return sink.count;
}

static char *print_line(const struct tm *date, char *buffer, size_t size) {
    return date != NULL && strftime(buffer, size, "%c\n", date) != 0 ? buffer : NULL;
}

char *asctime(const struct tm *date) {
    static char line[sizeof "Www Mmm" + 5 * sizeof "-2147483648" + 1];
    return print_line(date, line, sizeof line);
}

char *asctime_r(const struct tm *date, char *buffer) {
    return print_line(date, buffer, sizeof "Www Mmm dd hh:mm:ss yyyy\n");
}

char *ctime(const time_t *time) { return asctime(localtime(time)); }

char *ctime_r(const time_t *time, char *buffer) {
    struct tm date;
    return asctime_r(localtime_r(time, &date), buffer);
}
