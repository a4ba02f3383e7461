/* The printf family, narrow and wide. */
#include "print.h"
#include "variadic.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

/* A call that its channel refuses still reads its arguments, as the standard lets it. */
static int print_to_channel(struct channel *channel, size_t unit, const void *format,
                            va_list arguments) {
    enum sink_kind kind = channel != NULL && IS_VISIBLE(channel) ? SINK_CHANNEL : SINK_COUNTER;
    struct sink sink = {.kind = kind, .unit = unit, .channel = channel};
    int count = __cordon_print(&sink, format, arguments);
    return channel == NULL ? -1 : count;
}

static int print_to_buffer(void *buffer, size_t unit, size_t size, const void *format,
                           va_list arguments) {
    size_t terminator = size != 0;
    struct sink sink = {
        .kind = SINK_BUFFER, .unit = unit, .buffer = buffer, .capacity = size - terminator};
    int count = __cordon_print(&sink, format, arguments);
    __cordon_fill(sink.buffer + MINIMUM(sink.count, sink.capacity) * unit, 0, terminator * unit);
    return count;
}

int vfprintf(FILE *file, const char *format, va_list arguments) {
    return print_to_channel(__cordon_begin_writing(file, NARROW), NARROW, format, arguments);
}

int vfwprintf(FILE *file, const wchar_t *format, va_list arguments) {
    return print_to_channel(__cordon_begin_writing(file, WIDE), WIDE, format, arguments);
}

int vdprintf(int descriptor, const char *format, va_list arguments) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel != NULL && !CAN_WRITE(channel)) {
        __cordon_fail(EBADF);
        channel = NULL;
    }
    return print_to_channel(channel, NARROW, format, arguments);
}

int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments) {
    return print_to_buffer(buffer, NARROW, size, format, arguments);
}

int vsprintf(char *buffer, const char *format, va_list arguments) {
    return print_to_buffer(buffer, NARROW, SIZE_MAX, format, arguments);
}

/* Unlike snprintf, this fails where the text does not fit. */
int vswprintf(wchar_t *buffer, size_t size, const wchar_t *format, va_list arguments) {
    int count = print_to_buffer(buffer, WIDE, size, format, arguments);
    return SELECT((size_t)count < size, count, -1);
}

int vasprintf(char **result, const char *format, va_list arguments) {
    int length = print_to_buffer(NULL, NARROW, 0, format, arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text == NULL) {
        return -1;
    }
    *result = text;
    return print_to_buffer(text, NARROW, (size_t)length + 1, format, arguments);
}

int vprintf(const char *format, va_list arguments) { return vfprintf(stdout, format, arguments); }

int vwprintf(const wchar_t *format, va_list arguments) {
    return vfwprintf(stdout, format, arguments);
}

int printf(const char *format, ...) { RETURN_WITH_ARGUMENTS(vfprintf(stdout, format, arguments)); }

int fprintf(FILE *file, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vfprintf(file, format, arguments));
}

int dprintf(int descriptor, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vdprintf(descriptor, format, arguments));
}

int sprintf(char *buffer, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vsprintf(buffer, format, arguments));
}

int snprintf(char *buffer, size_t size, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vsnprintf(buffer, size, format, arguments));
}

int asprintf(char **text, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vasprintf(text, format, arguments));
}

int wprintf(const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(vfwprintf(stdout, format, arguments));
}

int fwprintf(FILE *file, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(vfwprintf(file, format, arguments));
}

int swprintf(wchar_t *buffer, size_t size, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(vswprintf(buffer, size, format, arguments));
}
