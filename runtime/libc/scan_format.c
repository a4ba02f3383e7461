/* Walking through a format of scanf (C17 7.21.6.2). */
#include "scan.h"

#include <limits.h>
#include <stdlib.h>

struct conversion {
    size_t width; /* zero for none */
    enum modifier modifier;
    wchar_t letter;
    int is_assigned;
    int allocates; /* the flag m */
    void *target;

    /* For %[: the characters between the brackets. */
    struct format set;
    size_t set_length;
    int is_complement;
};

static void skip_space(struct source *source) {
    if (__cordon_quick_space(source) == SCAN_DECLINED) {
        __cordon_skip_space(source);
    }
}

/* Skips white space and starts a field; returns whether there is any input left. */
static int begin_field(struct source *source, const struct conversion *conversion) {
    if (conversion->letter != 'c' && conversion->letter != '[') {
        skip_space(source);
    }
    size_t natural_width = conversion->letter == 'c' ? 1 : SIZE_MAX;
    __cordon_field_begin(source, conversion->width == 0 ? natural_width : conversion->width);
    return source->current != EOF;
}

static unsigned base_of(wchar_t letter) {
    switch (letter) {
    case 'i': return 0;
    case 'o': return 8;
    case 'd': case 'u': return 10;
    default: return 16;
    }
}

static enum scan_outcome read_integer(struct source *source, const struct conversion *conversion,
                                      uint64_t *value) {
    if (!begin_field(source, conversion)) {
        return SCAN_ENDED;
    }
    wchar_t letter = conversion->letter;
    struct cordon_integer integer;
    __cordon_field_integer(source, base_of(letter), &integer);
    __cordon_field_end(source);
    int is_out_of_range;
    *value =
        __cordon_saturate(&integer, letter == 'd' || letter == 'i' ? SIGNED_TYPE : UNSIGNED_TYPE,
                          PARSED_SIZE(conversion->modifier), &is_out_of_range);
    __cordon_set_range_error_if(is_out_of_range);
    return integer.length == 0 ? SCAN_MISMATCH : SCAN_MATCHED;
}

static enum scan_outcome scan_integer(struct source *source, const struct conversion *conversion) {
    uint64_t value;
    enum scan_outcome outcome = SCAN_DECLINED;
    if (conversion->width == 0) {
        outcome = __cordon_quick_integer(source, conversion->letter, conversion->modifier, &value);
    }
    if (outcome == SCAN_DECLINED) {
        outcome = read_integer(source, conversion, &value);
    }
    if (outcome == SCAN_MATCHED && conversion->is_assigned) {
        __cordon_store_integer(conversion->target, conversion->modifier, value);
    }
    return outcome;
}

static enum scan_outcome scan_float(struct source *source, const struct conversion *conversion) {
    enum modifier modifier = conversion->modifier;
    int bits =
        modifier == MODIFIER_LONG_LONG ? LONG_DOUBLE_BITS : modifier == MODIFIER_LONG ? 64 : 32;
    long double discarded;
    void *target = conversion->is_assigned ? conversion->target : &discarded;
    if (conversion->width == 0) {
        enum scan_outcome outcome = __cordon_quick_float(source, target, bits);
        if (outcome != SCAN_DECLINED) {
            return outcome;
        }
    }
    if (!begin_field(source, conversion)) {
        return SCAN_ENDED;
    }
    struct float_literal literal;
    __cordon_field_float(source, target, bits, &literal);
    __cordon_field_end(source);
    __cordon_set_range_error_if(literal.is_out_of_range);
    return literal.length == 0 ? SCAN_MISMATCH : SCAN_MATCHED;
}

static void read_set(struct format *format, struct conversion *conversion) {
    conversion->is_complement = __cordon_format_accept(format, '^');
    conversion->set = *format;
    do {
        if (PEEK(format) == 0) {
            __cordon_give_up(CORDON_UNSUPPORTED, "an unclosed %[ in a format of scanf");
        }
        ADVANCE(format);
        conversion->set_length++;
    } while (!__cordon_format_accept(format, ']'));
}

static int is_in_set(const struct conversion *conversion, wchar_t character) {
    const struct format *set = &conversion->set;
    int is_member = 0;
    for (size_t index = 0; index < conversion->set_length; index++) {
        wchar_t low = CHARACTER_AT(set->rest, set->unit, index);
        wchar_t high = low;
        if (low == '-' && index > 0 && index + 1 < conversion->set_length) {
            wchar_t before = CHARACTER_AT(set->rest, set->unit, index - 1);
            wchar_t after = CHARACTER_AT(set->rest, set->unit, index + 1);
            if (before <= after) {
                low = before;
                high = after;
            }
        }
        is_member |= WITHIN(character, low, high);
    }
    return is_member ^ conversion->is_complement;
}

static int belongs_to_field(const struct conversion *conversion, int character) {
    switch (conversion->letter) {
    case 'c': return character != EOF;
    case 's': return (character != EOF) & !IS_SPACE(character);
    default: return (character != EOF) & is_in_set(conversion, character);
    }
}

/* Makes the block of a conversion with the flag m hold that many bytes. */
static int make_room(struct conversion *conversion, size_t size) {
    void *grown = realloc(conversion->target, size);
    conversion->target = grown == NULL ? conversion->target : grown;
    return grown != NULL;
}

static enum scan_outcome scan_text(struct source *source, struct conversion *conversion) {
    if (!begin_field(source, conversion)) {
        return SCAN_ENDED;
    }
    size_t unit = conversion->modifier == MODIFIER_LONG ? WIDE : NARROW;
    size_t length = 0;
    for (; belongs_to_field(conversion, source->current); length++) {
        if (unit != source->unit && !IS_ASCII(source->current)) {
            return SCAN_MISMATCH;
        }
        if (conversion->is_assigned) {
            size_t size = (length + 1 + (conversion->letter != 'c')) * unit;
            if (conversion->allocates && !make_room(conversion, size)) {
                return SCAN_ENDED;
            }
            __cordon_store_character(conversion->target, unit, length, source->current);
        }
        __cordon_field_advance(source);
    }
    __cordon_field_end(source);
    if (length == 0) {
        return SCAN_MISMATCH;
    }
    if (conversion->is_assigned && conversion->letter != 'c') {
        __cordon_store_character(conversion->target, unit, length, 0);
    }
    return SCAN_MATCHED;
}

static enum scan_outcome scan_into_block(struct source *source, struct conversion *conversion) {
    void **result = conversion->target;
    *result = conversion->target = NULL;
    enum scan_outcome outcome = scan_text(source, conversion);
    if (outcome == SCAN_MATCHED) {
        *result = conversion->target;
    } else {
        free(conversion->target);
    }
    return outcome;
}

static enum scan_outcome match_character(struct source *source, wchar_t expected) {
    __cordon_field_begin(source, 1);
    if (source->current == expected) {
        __cordon_field_advance(source);
        return SCAN_MATCHED;
    }
    __cordon_field_end(source);
    return source->current == EOF ? SCAN_ENDED : SCAN_MISMATCH;
}

static enum scan_outcome scan_conversion(struct source *source, struct conversion *conversion) {
    switch (conversion->letter) {
    case 'p':
        conversion->modifier = MODIFIER_LONG;
        return scan_integer(source, conversion);
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X':
        return scan_integer(source, conversion);
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        return scan_float(source, conversion);
    case 'c': case 's': case '[':
        return conversion->allocates && conversion->is_assigned
                   ? scan_into_block(source, conversion)
                   : scan_text(source, conversion);
    case 'n':
        if (conversion->is_assigned) {
            size_t count =
                source->count_is_lost ? __cordon_approximate(0, INT_MAX) : source->consumed;
            __cordon_store_integer(conversion->target, conversion->modifier, count);
        }
        return SCAN_MATCHED;
    default:
        __cordon_give_up(CORDON_UNSUPPORTED, "an unknown conversion in a format of scanf");
    }
}

static void read_conversion(struct format *format, struct conversion *conversion) {
    *conversion = (struct conversion){.is_assigned = !__cordon_format_accept(format, '*')};
    conversion->width = __cordon_format_number(format);
    conversion->allocates = __cordon_format_accept(format, 'm');
    conversion->modifier = __cordon_format_modifier(format);
    conversion->letter = PEEK(format);
    ADVANCE(format);
    if (conversion->letter == '[') {
        read_set(format, conversion);
    }
}

int __cordon_scan(struct source *source, const void *text, va_list arguments) {
    struct format format = {text, source->unit};
    int assigned = 0;
    enum scan_outcome outcome = SCAN_MATCHED;
    for (wchar_t next; outcome == SCAN_MATCHED && (next = PEEK(&format)) != 0;) {
        ADVANCE(&format);
        if (IS_SPACE(next)) {
            skip_space(source);
        } else if (next != '%') {
            outcome = match_character(source, next);
        } else if (__cordon_format_accept(&format, '%')) {
            skip_space(source);
            outcome = match_character(source, '%');
        } else {
            struct conversion conversion;
            read_conversion(&format, &conversion);
            if (conversion.is_assigned) {
                conversion.target = va_arg(arguments, void *);
            }
            outcome = scan_conversion(source, &conversion);
            assigned +=
                outcome == SCAN_MATCHED && conversion.is_assigned && conversion.letter != 'n';
        }
    }
    return outcome == SCAN_ENDED && assigned == 0 ? EOF : assigned;
}
