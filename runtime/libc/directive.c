/* Reading the parts of a conversion specification. */
#include "directive.h"

#include <limits.h>

int __cordon_format_accept(struct format *format, wchar_t character) {
    if (PEEK(format) != character) {
        return 0;
    }
    ADVANCE(format);
    return 1;
}

size_t __cordon_format_number(struct format *format) {
    uint64_t number = 0;
    for (wchar_t next; next = PEEK(format), WITHIN(next, '0', '9'); ADVANCE(format)) {
        number = number * 10 + (next - '0');
        if (number > INT_MAX) {
            __cordon_give_up(CORDON_UNSUPPORTED, "a field width above INT_MAX");
        }
    }
    if (PEEK(format) == '$') {
        __cordon_give_up(CORDON_UNSUPPORTED, "a format with numbered arguments");
    }
    return number;
}

enum modifier __cordon_format_modifier(struct format *format) {
    switch (PEEK(format)) {
    case 'h':
        ADVANCE(format);
        return __cordon_format_accept(format, 'h') ? MODIFIER_CHAR : MODIFIER_SHORT;
    case 'l':
        ADVANCE(format);
        return __cordon_format_accept(format, 'l') ? MODIFIER_LONG_LONG : MODIFIER_LONG;
    case 'z':
    case 'Z':
    case 't':
        ADVANCE(format);
        return MODIFIER_LONG;
    case 'j':
    case 'q':
    case 'L':
        ADVANCE(format);
        return MODIFIER_LONG_LONG;
    default:
        return MODIFIER_NONE;
    }
}

size_t __cordon_integer_size(enum modifier modifier) {
    static const unsigned char sizes[] = {
        [MODIFIER_NONE] = sizeof(int),    [MODIFIER_CHAR] = sizeof(char),
        [MODIFIER_SHORT] = sizeof(short), [MODIFIER_LONG] = sizeof(long),
        [MODIFIER_LONG_LONG] = sizeof(long long),
    };
    return sizes[modifier];
}

void __cordon_store_integer(void *target, enum modifier modifier, uint64_t value) {
    switch (modifier) {
    case MODIFIER_NONE: *(int *)target = value; break;
    case MODIFIER_CHAR: *(char *)target = value; break;
    case MODIFIER_SHORT: *(short *)target = value; break;
    case MODIFIER_LONG: *(long *)target = value; break;
    case MODIFIER_LONG_LONG: *(long long *)target = value; break;
    }
}
