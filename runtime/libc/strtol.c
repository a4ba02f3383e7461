/* Numbers from strings (C17 7.22.1, 7.29.4.1, 7.8.2). */
#include "scan.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <wchar.h>

enum { LARGEST_BASE = 36 };

static void begin_number(struct source *source, const void *text, size_t unit) {
    *source = (struct source){.text = text, .unit = unit};
    __cordon_skip_space(source);
}

static void store_end(void *end, const void *text, size_t offset) {
    if (end != NULL) {
        *(const char **)end = (const char *)text + offset;
    }
}

static void parse_integer(const void *text, size_t unit, int base, struct cordon_integer *integer) {
    if (unit != NARROW || base != 10 || !__cordon_parse_integer(text, integer)) {
        struct source source;
        begin_number(&source, text, unit);
        __cordon_field_integer(&source, base, integer);
    }
}

static uint64_t to_integer(const void *text, size_t unit, void *end, int base,
                           enum signedness signedness, size_t size) {
    if (base < 0 || base == 1 || base > LARGEST_BASE) {
        __cordon_fail(EINVAL);
        return 0;
    }
    struct cordon_integer integer;
    parse_integer(text, unit, base, &integer);
    store_end(end, text, integer.length * unit);
    int is_out_of_range;
    uint64_t value = __cordon_saturate(&integer, signedness, size, &is_out_of_range);
    __cordon_set_errno_if(is_out_of_range, ERANGE);
    return value;
}

#define DEFINE_TO_INTEGER(narrow, wide, type, signedness)                     \
    type narrow(const char *text, char **end, int base) {                     \
        return to_integer(text, NARROW, end, base, signedness, sizeof(type)); \
    }                                                                         \
    type wide(const wchar_t *text, wchar_t **end, int base) {                 \
        return to_integer(text, WIDE, end, base, signedness, sizeof(type));   \
    }

DEFINE_TO_INTEGER(strtol, wcstol, long, SIGNED_TYPE)
DEFINE_TO_INTEGER(strtoll, wcstoll, long long, SIGNED_TYPE)
DEFINE_TO_INTEGER(strtoimax, wcstoimax, intmax_t, SIGNED_TYPE)
DEFINE_TO_INTEGER(strtoul, wcstoul, unsigned long, UNSIGNED_TYPE)
DEFINE_TO_INTEGER(strtoull, wcstoull, unsigned long long, UNSIGNED_TYPE)
DEFINE_TO_INTEGER(strtoumax, wcstoumax, uintmax_t, UNSIGNED_TYPE)

static uint64_t to_decimal(const char *text, size_t size) {
    struct cordon_integer integer;
    parse_integer(text, NARROW, 10, &integer);
    int is_out_of_range;
    uint64_t value = __cordon_saturate(&integer, SIGNED_TYPE, size, &is_out_of_range);
    __cordon_set_range_error_if(is_out_of_range);
    return value;
}

int atoi(const char *text) { return to_decimal(text, sizeof(long)); }
long atol(const char *text) { return to_decimal(text, sizeof(long)); }
long long atoll(const char *text) { return to_decimal(text, sizeof(long long)); }

static void to_float(const void *text, size_t unit, void *end, void *result, int bits) {
    struct float_literal literal;
    if (__cordon_is_symbolic_float(text, unit)) {
        __cordon_approximate_float(result, bits);
        literal.length = __cordon_approximate(0, PTRDIFF_MAX);
        literal.is_out_of_range = __cordon_approximate(0, 1);
        __cordon_assume(literal.length <= __cordon_string_length(text, unit, SIZE_MAX));
    } else {
        struct source source;
        begin_number(&source, text, unit);
        __cordon_field_float(&source, result, bits, &literal);
    }
    store_end(end, text, literal.length * unit);
    __cordon_set_errno_if(literal.is_out_of_range, ERANGE);
}

#define DEFINE_TO_FLOAT(name, character, type, bits)           \
    type name(const character *text, character **end) {        \
        type result = 0;                                       \
        to_float(text, sizeof(character), end, &result, bits); \
        return result;                                         \
    }

DEFINE_TO_FLOAT(strtof, char, float, 32)
DEFINE_TO_FLOAT(strtod, char, double, 64)
DEFINE_TO_FLOAT(strtold, char, long double, LONG_DOUBLE_BITS)
DEFINE_TO_FLOAT(wcstof, wchar_t, float, 32)
DEFINE_TO_FLOAT(wcstod, wchar_t, double, 64)
DEFINE_TO_FLOAT(wcstold, wchar_t, long double, LONG_DOUBLE_BITS)

double atof(const char *text) { return strtod(text, NULL); }
