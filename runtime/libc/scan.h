/* Reading numbers and fields from a string or a stream, for scanf and the strto* functions. */
#ifndef CORDON_SCAN_H
#define CORDON_SCAN_H

#include "directive.h"
#include "stream.h"

#include <stdarg.h>

struct source {
    FILE *file; /* null for a string */
    const char *text;
    size_t unit;
    size_t consumed;
    int count_is_lost; /* a short cut consumed any number of characters */

    /* Inside a field: */
    int current; /* the next character, not consumed yet; EOF at the end of the field or input */
    size_t width;
};

/* A field of at most that many characters starts, moves on by one, and ends. */
void __cordon_field_begin(struct source *source, size_t width);
void __cordon_field_advance(struct source *source);
void __cordon_field_end(struct source *source);
/* Consumes white space, outside a field. Leaves what follows it, or EOF, in `current`. */
void __cordon_skip_space(struct source *source);

/* Reads a sign and digits from a field; the length is the position after the last digit. */
void __cordon_field_integer(struct source *source, unsigned base, struct cordon_integer *result);

/* scanf converts as strtol does, or strtoll, and then cuts the value to fit. */
#define PARSED_SIZE(modifier) ((modifier) == MODIFIER_LONG_LONG ? sizeof(long long) : sizeof(long))

enum signedness { UNSIGNED_TYPE, SIGNED_TYPE };

/* The value that strtol and its kin give for a type of that size. Stores whether it was cut. */
uint64_t __cordon_saturate(const struct cordon_integer *integer, enum signedness signedness,
                           size_t size, int *is_out_of_range);

struct float_literal {
    size_t length; /* as for an integer */
    int is_out_of_range;
};

/* Reads a float of 32, 64 or 80 bits from a field. Stores nothing if there is none. */
void __cordon_field_float(struct source *source, void *result, int bits,
                          struct float_literal *literal);
void __cordon_store_float(void *result, int bits, double value);
/* Whether a short cut should stand for reading a float from this string. */
int __cordon_is_symbolic_float(const char *text, size_t unit);
/* Stores any float. */
void __cordon_approximate_float(void *result, int bits);

enum scan_outcome { SCAN_MATCHED, SCAN_MISMATCH, SCAN_ENDED, SCAN_DECLINED };

/* Short cuts for symbolic input. */
enum scan_outcome __cordon_quick_space(struct source *source);
enum scan_outcome __cordon_quick_integer(struct source *source, wchar_t letter,
                                         enum modifier modifier, uint64_t *value);
enum scan_outcome __cordon_quick_float(struct source *source, void *result, int bits);

/* Scans by a format of the source's unit; returns what scanf does. */
int __cordon_scan(struct source *source, const void *format, va_list arguments);

#endif
