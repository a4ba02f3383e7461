/* Messages: err.h, a system log that nobody reads, and translation without a catalogue. */
#include "model.h"

#include <errno.h>
#include <libintl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <syslog.h>

/* Programs give the short names of err.h to things of their own, so these models serve only the
 * declarations of a system header. */
#define FROM_HEADER(name) __cordon_system_##name

enum { NO_CAUSE, WITH_CAUSE };

static void complain(int cause, const char *format, va_list arguments) {
    int code = cause ? errno : 0;
    if (format != NULL) {
        vfprintf(stderr, format, arguments);
    }
    if (cause && __cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        fprintf(stderr, "%s%s", format == NULL ? "" : ": ", strerror(code));
    }
    fputc('\n', stderr);
}

#define DEFINE_COMPLAINTS(warning, failure, cause)                                    \
    void FROM_HEADER(v##warning)(const char *format, va_list arguments) {             \
        complain(cause, format, arguments);                                           \
    }                                                                                 \
    void FROM_HEADER(warning)(const char *format, ...) {                              \
        va_list arguments;                                                            \
        va_start(arguments, format);                                                  \
        complain(cause, format, arguments);                                           \
        va_end(arguments);                                                            \
    }                                                                                 \
    void FROM_HEADER(v##failure)(int status, const char *format, va_list arguments) { \
        complain(cause, format, arguments);                                           \
        exit(status);                                                                 \
    }                                                                                 \
    void FROM_HEADER(failure)(int status, const char *format, ...) {                  \
        va_list arguments;                                                            \
        va_start(arguments, format);                                                  \
        FROM_HEADER(v##failure)(status, format, arguments);                           \
        va_end(arguments);                                                            \
    }

DEFINE_COMPLAINTS(warn, err, WITH_CAUSE)
DEFINE_COMPLAINTS(warnx, errx, NO_CAUSE)

void FROM_HEADER(error)(int status, int code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        fprintf(stderr, "%s%s\n", code == 0 ? "" : ": ", code == 0 ? "" : strerror(code));
    }
    if (status != 0) {
        exit(status);
    }
}

/* The log keeps the caller's string, and reads it for each message. */
static const char *log_name;

void openlog(const char *name, int options UNUSED, int facility UNUSED) { log_name = name; }
void closelog(void) { log_name = NULL; }

void vsyslog(int priority UNUSED, const char *format, va_list arguments) {
    if (log_name != NULL) {
        __cordon_observe_bytes(log_name, LENGTH_OF(log_name));
    }
    vsnprintf(NULL, 0, format, arguments);
}

void syslog(int priority, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsyslog(priority, format, arguments);
    va_end(arguments);
}

/* Only a locale other than "C" has a catalogue. */
char *gettext(const char *message) {
    if (message != NULL) {
        __cordon_observe_text(message);
    }
    return (char *)message;
}

char *dgettext(const char *domain UNUSED, const char *message) { return gettext(message); }

char *dcgettext(const char *domain UNUSED, const char *message, int category UNUSED) {
    return gettext(message);
}

char *ngettext(const char *one, const char *several, unsigned long count) {
    return (char *)(count == 1 ? one : several);
}

char *textdomain(const char *domain) { return __cordon_join(domain ? domain : "messages", ""); }

char *bindtextdomain(const char *domain UNUSED, const char *folder) {
    return __cordon_join(folder ? folder : "/usr/share/locale", "");
}
