/* The engine of the printf family. */
#ifndef CORDON_PRINT_H
#define CORDON_PRINT_H

#include "directive.h"
#include "stream.h"
#include "variadic.h"

#include <stdarg.h>

enum sink_kind {
    SINK_COUNTER, /* nobody sees the text, so the arguments are only checked and measured */
    SINK_BUFFER,
    SINK_STREAM
};

/* Where formatted characters go. */
struct sink {
    enum sink_kind kind;
    size_t unit;
    size_t count; /* characters so far, with those that did not fit */
    int failed;   /* a character could not be converted */
    char *buffer;
    size_t capacity; /* in characters */
    struct stream *stream;
};

enum flag { FLAG_LEFT = 1, FLAG_PLUS = 2, FLAG_SPACE = 4, FLAG_ALTERNATE = 8, FLAG_ZERO = 16 };

struct conversion {
    unsigned flags;
    size_t width;
    int precision; /* negative for none */
    enum modifier modifier;
    wchar_t letter;
};

/* A number as it is printed, before padding. */
struct numeral {
    char sign; /* zero for none */
    const char *prefix;
    size_t prefix_length;
    size_t leading_zeros;
    const char *digits;
    size_t digit_count;
};

/* Puts characters of the sink's own unit. */
void __cordon_emit(struct sink *sink, const void *text, size_t length);
/* Each of these puts a whole field, padded to the conversion's width. */
void __cordon_emit_text(struct sink *sink, const struct conversion *conversion, const void *text,
                        size_t unit, size_t length);
void __cordon_emit_numeral(struct sink *sink, const struct conversion *conversion,
                           const struct numeral *numeral);

void __cordon_print_integer(struct sink *sink, struct conversion *conversion, va_list *arguments);
void __cordon_print_pointer(struct sink *sink, struct conversion *conversion, const void *pointer);
void __cordon_print_float(struct sink *sink, struct conversion *conversion, va_list *arguments);

/* Prints a format of the sink's unit; returns the count, or -1. */
int __cordon_print(struct sink *sink, const void *format, va_list arguments);
int __cordon_print_to_stream(const char *checked, FILE *file, size_t unit, const void *format,
                             va_list arguments);

/* A function that prints to a stream, and its twin for a va_list. */
#define DEFINE_PRINT(name, list_name, call, ...)                                \
    DEFINE_FALLIBLE(int, name, (__VA_ARGS__, ...), RETURN_WITH_ARGUMENTS(call)) \
    DEFINE_FALLIBLE(int, list_name, (__VA_ARGS__, va_list arguments), return call)

#endif
