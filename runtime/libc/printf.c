/* The printf family, narrow and wide. */
#include "print.h"

#include <stdlib.h>
#include <wchar.h>

/* A call that fails still reads its arguments, as the standard lets it. */
int __cordon_print_to_stream(const char *checked, FILE *file, size_t unit, const void *format,
                             va_list arguments) {
    struct stream *stream = STREAM(file);
    struct channel *channel = __cordon_begin_writing(checked, file, unit);
    int is_visible = channel != NULL && IS_VISIBLE(stream, channel);
    struct sink sink = {
        .kind = is_visible ? SINK_STREAM : SINK_COUNTER, .unit = unit, .stream = stream};
    int count = __cordon_print(&sink, format, arguments);
    return channel == NULL ? -1 : count;
}

static int print_to_descriptor(const char *checked, int descriptor, const char *format,
                               va_list arguments) {
    struct stream stream = {.head._fileno = descriptor, .buffering = _IONBF};
    return __cordon_print_to_stream(checked, &stream.head, NARROW, format, arguments);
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

#define TO_STREAM(file, unit) __cordon_print_to_stream(checked, file, unit, format, arguments)

DEFINE_PRINT(printf, vprintf, TO_STREAM(stdout, NARROW), const char *format)
DEFINE_PRINT(fprintf, vfprintf, TO_STREAM(file, NARROW), FILE *file, const char *format)
DEFINE_PRINT(wprintf, vwprintf, TO_STREAM(stdout, WIDE), const wchar_t *format)
DEFINE_PRINT(fwprintf, vfwprintf, TO_STREAM(file, WIDE), FILE *file, const wchar_t *format)
DEFINE_PRINT(dprintf, vdprintf, print_to_descriptor(checked, descriptor, format, arguments),
             int descriptor, const char *format)

int sprintf(char *buffer, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vsprintf(buffer, format, arguments));
}

int snprintf(char *buffer, size_t size, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vsnprintf(buffer, size, format, arguments));
}

int asprintf(char **text, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vasprintf(text, format, arguments));
}

int swprintf(wchar_t *buffer, size_t size, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(vswprintf(buffer, size, format, arguments));
}
