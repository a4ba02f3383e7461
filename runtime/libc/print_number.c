/* printf's conversions of numbers (C17 7.21.6.1). */
#include "print.h"

#include <float.h>
#include <limits.h>

static char sign_of(const struct conversion *conversion, int is_negative) {
    char positive = conversion->flags & FLAG_PLUS ? '+' : conversion->flags & FLAG_SPACE ? ' ' : 0;
    return SELECT(is_negative, '-', positive);
}

/* Writes digits backwards from `end` and returns how many count; zero has none. A symbolic value
 * gets every digit that it could have, so that the path does not split. */
static size_t write_digits(char *end, uint64_t value, uint64_t largest, wchar_t letter) {
    unsigned base = letter == 'o' ? 8 : letter == 'b' ? 2 : TO_LOWER(letter) == 'x' ? 16 : 10;
    uint64_t bound = __cordon_is_symbolic(value) ? largest : value;
    size_t count = 0;
    for (uint64_t power = 1; bound != 0; bound /= base, power *= base) {
        count += value >= power;
        unsigned char digit = value / power % base & 0xf;
        *--end = base <= 10 ? '0' | digit
                            : SELECT(digit < 10, '0' | digit, letter - 'x' + 'a' - 10 + digit);
    }
    return count;
}

static void print_magnitude(struct sink *sink, struct conversion *conversion, char sign,
                            uint64_t magnitude, uint64_t largest) {
    char digits[sizeof magnitude * CHAR_BIT];
    char *end = digits + sizeof digits;
    size_t count = write_digits(end, magnitude, largest, conversion->letter);
    size_t least = 1;
    if (conversion->precision >= 0) {
        least = conversion->precision;
        conversion->flags &= ~FLAG_ZERO;
    }
    char prefix[] = {'0', conversion->letter};
    struct numeral numeral = {sign, prefix, 0, EXCESS(least, count), end - count, count};
    if (conversion->flags & FLAG_ALTERNATE) {
        if (conversion->letter == 'o') {
            numeral.leading_zeros += numeral.leading_zeros == 0;
        } else if (conversion->letter == 'b' || TO_LOWER(conversion->letter) == 'x') {
            numeral.prefix_length = SELECT(magnitude != 0, sizeof prefix, 0);
        }
    }
    __cordon_emit_numeral(sink, conversion, &numeral);
}

void __cordon_print_integer(struct sink *sink, struct conversion *conversion, va_list *arguments) {
    size_t size = __cordon_integer_size(conversion->modifier);
    uint64_t largest = UINT64_MAX >> (sizeof largest - size) * CHAR_BIT;
    uint64_t value =
        size > sizeof(int) ? va_arg(*arguments, uint64_t) : va_arg(*arguments, unsigned);
    value &= largest;
    __cordon_observe(value);
    char sign = 0;
    if (conversion->letter == 'd' || conversion->letter == 'i') {
        int is_negative = value > largest / 2;
        sign = sign_of(conversion, is_negative);
        value = SELECT(is_negative, -value & largest, value);
    }
    print_magnitude(sink, conversion, sign, value, largest);
}

void __cordon_print_pointer(struct sink *sink, struct conversion *conversion, const void *pointer) {
    __cordon_observe((uintptr_t)pointer);
    if (pointer == NULL) {
        __cordon_emit_text(sink, conversion, "(nil)", NARROW, sizeof "(nil)" - 1);
        return;
    }
    conversion->letter = 'x';
    conversion->flags |= FLAG_ALTERNATE;
    print_magnitude(sink, conversion, sign_of(conversion, 0), (uintptr_t)pointer, UINTPTR_MAX);
}

/* No float is longer than this under the conversion, without its sign. */
static size_t longest_float(const struct conversion *conversion, int bits) {
    enum { POINT_AND_EXPONENT = 8, HEXADECIMAL_DIGITS = 29, DEFAULT_PRECISION = 6 };
    size_t precision = conversion->precision < 0 ? DEFAULT_PRECISION : conversion->precision;
    switch (TO_LOWER(conversion->letter)) {
    case 'f': return precision + 2 + (bits == LONG_DOUBLE_BITS ? LDBL_MAX_10_EXP : DBL_MAX_10_EXP);
    case 'a': return precision + POINT_AND_EXPONENT + HEXADECIMAL_DIGITS;
    default: return precision + POINT_AND_EXPONENT;
    }
}

/* Any text of a possible length stands for the digits of a symbolic float. */
static void approximate_digits(struct sink *sink, struct numeral *numeral, size_t longest) {
    if (sink->kind == SINK_COUNTER) {
        numeral->digit_count = __cordon_approximate(1, longest);
    } else {
        numeral->digits =
            __cordon_input_object("printed float", CORDON_TEXT, &numeral->digit_count);
        __cordon_assume(numeral->digit_count - 1 < longest);
    }
}

void __cordon_print_float(struct sink *sink, struct conversion *conversion, va_list *arguments) {
    union {
        double plain;
        long double extended;
        uint64_t low_bits;
        unsigned char bytes[sizeof(long double)];
    } value;
    int bits = conversion->modifier == MODIFIER_LONG_LONG ? LONG_DOUBLE_BITS : 64;
    if (conversion->modifier == MODIFIER_LONG_LONG) {
        value.extended = va_arg(*arguments, long double);
    } else {
        value.plain = va_arg(*arguments, double);
    }
    __cordon_observe_bytes(&value, bits / CHAR_BIT);
    unsigned char top = value.bytes[TOP_BYTE(bits)];
    struct numeral numeral = {.sign = sign_of(conversion, top >> (CHAR_BIT - 1))};
    size_t longest = longest_float(conversion, bits);
    if (__cordon_is_symbolic(value.low_bits) || __cordon_is_symbolic(top)) {
        approximate_digits(sink, &numeral, longest);
        __cordon_emit_numeral(sink, conversion, &numeral);
        return;
    }
    char *text = __cordon_allocate(longest, CORDON_FRAME);
    size_t length = __cordon_format_float(text, longest, &value, bits, conversion->letter,
                                          conversion->precision,
                                          (conversion->flags & FLAG_ALTERNATE) != 0);
    if (!WITHIN(text[0], '0', '9')) {
        conversion->flags &= ~FLAG_ZERO;
    } else if (TO_LOWER(conversion->letter) == 'a') {
        numeral.prefix = text;
        numeral.prefix_length = sizeof "0x" - 1;
    }
    numeral.digits = text + numeral.prefix_length;
    numeral.digit_count = length - numeral.prefix_length;
    __cordon_emit_numeral(sink, conversion, &numeral);
}
