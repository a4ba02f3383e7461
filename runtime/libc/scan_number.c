/* The syntax of integers and floats (C17 7.22.1.3 and 7.22.1.4). */
#include "scan.h"

#include <limits.h>

enum { NO_DIGIT = 36, FIRST_CAPACITY = 64 };

static unsigned digit_value(int character) {
    int letter = TO_LOWER(character);
    int letter_value = SELECT(WITHIN(letter, 'a', 'z'), letter - 'a' + 10, NO_DIGIT);
    return SELECT(WITHIN(character, '0', '9'), character - '0', letter_value);
}

static int is_at_sign(const struct source *source) {
    return (source->current == '-') | (source->current == '+');
}

static int is_at_letter(const struct source *source, char lower_case) {
    return TO_LOWER(source->current) == lower_case;
}

/* Consumes a sign, if any, and returns whether it was a minus. */
static int read_sign(struct source *source) {
    int is_negative = source->current == '-';
    if (is_at_sign(source)) {
        __cordon_field_advance(source);
    }
    return is_negative;
}

void __cordon_field_integer(struct source *source, unsigned base, struct cordon_integer *result) {
    *result = (struct cordon_integer){.negative = read_sign(source)};
    if ((base == 0 || base == 16) && source->current == '0') {
        __cordon_field_advance(source);
        result->length = source->consumed;
        if (is_at_letter(source, 'x')) {
            __cordon_field_advance(source);
            base = 16;
        } else if (base == 0) {
            base = 8;
        }
    } else if (base == 0) {
        base = 10;
    }
    uint64_t last_safe = UINT64_MAX / base;
    for (unsigned digit; (digit = digit_value(source->current)) < base;) {
        uint64_t shifted = result->magnitude * base;
        result->overflow |= (result->magnitude > last_safe) | (shifted + digit < shifted);
        result->magnitude = shifted + digit;
        __cordon_field_advance(source);
        result->length = source->consumed;
    }
}

uint64_t __cordon_saturate(const struct cordon_integer *integer, enum signedness signedness,
                           size_t size, int *is_out_of_range) {
    uint64_t limit = UINT64_MAX >> (sizeof limit - size) * CHAR_BIT;
    uint64_t extreme = limit;
    if (signedness == SIGNED_TYPE) {
        limit = limit / 2 + integer->negative;
        extreme = SELECT(integer->negative, -limit, limit);
    }
    *is_out_of_range = integer->overflow | (integer->magnitude > limit);
    uint64_t value = SELECT(integer->negative, -integer->magnitude, integer->magnitude);
    return SELECT(*is_out_of_range, extreme, value);
}

void __cordon_store_float(void *result, int bits, double value) {
    switch (bits) {
    case 32: *(float *)result = value; break;
    case 64: *(double *)result = value; break;
    default: *(long double *)result = value; break;
    }
}

/* The characters of an unsigned literal, as they are consumed. */
struct spelling {
    struct source *source;
    char *text;
    size_t capacity;
    size_t length;
    size_t valid_length; /* of the longest prefix that is a whole literal */
    int is_nonzero;
};

static void take(struct spelling *spelling) {
    if (spelling->length == spelling->capacity) {
        spelling->capacity = 2 * spelling->capacity + FIRST_CAPACITY;
        char *grown = __cordon_allocate(spelling->capacity, CORDON_LIBRARY);
        __cordon_copy(grown, spelling->text, spelling->length);
        __cordon_end_lifetime(spelling->text);
        spelling->text = grown;
    }
    spelling->text[spelling->length++] = spelling->source->current;
    __cordon_field_advance(spelling->source);
}

static size_t take_digits(struct spelling *spelling, unsigned base) {
    size_t count = 0;
    for (; digit_value(spelling->source->current) < base; count++) {
        spelling->is_nonzero |= spelling->source->current != '0';
        take(spelling);
        spelling->valid_length = spelling->length;
    }
    return count;
}

static void take_literal(struct spelling *spelling) {
    struct source *source = spelling->source;
    unsigned base = 10;
    size_t digits = take_digits(spelling, base);
    if (digits == 1 && !spelling->is_nonzero && is_at_letter(source, 'x')) {
        take(spelling);
        base = 16;
        digits = take_digits(spelling, base);
    }
    if (source->current == '.') {
        take(spelling);
        if (digits != 0) {
            spelling->valid_length = spelling->length;
        }
        digits += take_digits(spelling, base);
    }
    if (digits != 0 && is_at_letter(source, base == 16 ? 'p' : 'e')) {
        int is_nonzero = spelling->is_nonzero;
        take(spelling);
        if (is_at_sign(source)) {
            take(spelling);
        }
        take_digits(spelling, 10);
        spelling->is_nonzero = is_nonzero;
    }
}

static int accept_word(struct source *source, const char *word) {
    for (; *word != '\0'; word++) {
        if (!is_at_letter(source, *word)) {
            return 0;
        }
        __cordon_field_advance(source);
    }
    return 1;
}

/* Each of these returns where the source stood at the end of what it recognised, or zero. */
static size_t read_infinity(struct source *source) {
    if (!accept_word(source, "inf")) {
        return 0;
    }
    size_t short_end = source->consumed;
    return accept_word(source, "inity") ? source->consumed : short_end;
}

static size_t read_nan(struct source *source) {
    if (!accept_word(source, "nan")) {
        return 0;
    }
    size_t short_end = source->consumed;
    if (!accept_word(source, "(")) {
        return short_end;
    }
    while ((digit_value(source->current) != NO_DIGIT) | (source->current == '_')) {
        __cordon_field_advance(source);
    }
    return accept_word(source, ")") ? source->consumed : short_end;
}

/* Whether a float that is not zero came out infinite, subnormal or zero. */
static int has_extreme_exponent(const unsigned char *bytes, int bits) {
    unsigned mask = bits == 32 ? 0x7f80 : bits == 64 ? 0x7ff0 : 0x7fff;
    const unsigned char *top = bytes + TOP_BYTE(bits);
    unsigned exponent = (top[0] << CHAR_BIT | top[IS_BIG_ENDIAN ? 1 : -1]) & mask;
    return (exponent == 0) | (exponent == mask);
}

static void read_finite(struct source *source, void *result, int bits,
                        struct float_literal *literal) {
    size_t start = source->consumed;
    struct spelling spelling = {.source = source};
    take_literal(&spelling);
    if (spelling.valid_length != 0) {
        __cordon_parse_float(spelling.text, spelling.valid_length, result, bits);
        literal->length = start + spelling.valid_length;
        literal->is_out_of_range = spelling.is_nonzero & has_extreme_exponent(result, bits);
    }
    __cordon_end_lifetime(spelling.text);
}

void __cordon_field_float(struct source *source, void *result, int bits,
                          struct float_literal *literal) {
    *literal = (struct float_literal){0};
    int is_negative = read_sign(source);
    int is_infinity = is_at_letter(source, 'i');
    if (is_infinity || is_at_letter(source, 'n')) {
        literal->length = is_infinity ? read_infinity(source) : read_nan(source);
        if (literal->length != 0) {
            __cordon_store_float(result, bits, is_infinity ? __builtin_inf() : __builtin_nan(""));
        }
    } else {
        read_finite(source, result, bits, literal);
    }
    if (literal->length != 0) {
        ((unsigned char *)result)[TOP_BYTE(bits)] |= is_negative << (CHAR_BIT - 1);
    }
}
