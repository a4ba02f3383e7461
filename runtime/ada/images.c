/* Short cuts for the digits of a symbolic float, which no solver gets through: any characters, of
 * any length that the real image could have. Concrete values go to GNAT's own code. */
#include "ada_string.h"
#include "model.h"

#include <float.h>
#include <stdbool.h>

enum {
    AROUND_DIGITS = 6, /* the sign, the point and "E+00" */
    WIDEST_FIELD = 100,
    ROOM_FOR_ANY_FLOAT = 1 + FLT_MAX_10_EXP + 1 + AROUND_DIGITS,
    ROOM_FOR_ANY_DOUBLE = 1 + DBL_MAX_10_EXP + 1 + AROUND_DIGITS + 1
};

static bool is_open(double value) {
    union {
        double value;
        uint64_t bits;
    } number = {value};
    if (!__cordon_is_symbolic(number.bits)) {
        return false;
    }
    __cordon_observe(number.bits);
    return __builtin_fabs(value) <= DBL_MAX;
}

static bool is_small(int field) {
    return !__cordon_is_symbolic((uint64_t)field) && WITHIN(field, 0, WIDEST_FIELD);
}

/* Puts from `least` to `most` characters after the index `last`, and gives the new one. */
static int any_image(struct string text, int last, int least, int most) {
    for (int i = 1; i <= most; i++) {
        text.characters[last + i - text.bounds->first] = (char)__cordon_approximate(' ', 'E');
    }
    return last + (least == most ? least : (int)__cordon_approximate(least, most));
}

#define IMAGES(unit, type, exponent_digits, room)                                                 \
    int __real_system__##unit##__impl__image_floating_point(type, struct string, int);            \
    int system__##unit##__impl__image_floating_point(type value, struct string text, int digits) { \
        int length = digits + AROUND_DIGITS;                                                      \
        return digits > 1 && is_open(value)                                                       \
                   ? any_image(text, 0, length, length + exponent_digits - 2)                     \
                   : __real_system__##unit##__impl__image_floating_point(value, text, digits);    \
    }                                                                                             \
                                                                                                  \
    int __real_system__##unit##__impl__set_image_real(type, struct string, int, int, int, int);   \
    int system__##unit##__impl__set_image_real(type value, struct string text, int last, int fore, \
                                               int aft, int exp) {                                \
        bool fits = is_small(last) && is_small(fore) && is_small(aft) && is_small(exp)            \
                    && last + fore + aft + exp + room <= text.bounds->last;                       \
        return fits && is_open(value)                                                             \
                   ? any_image(text, last, 1, fore + aft + exp + room)                            \
                   : __real_system__##unit##__impl__set_image_real(value, text, last, fore, aft,  \
                                                                   exp);                          \
    }

IMAGES(img_flt, float, 2, ROOM_FOR_ANY_FLOAT)
IMAGES(img_lflt, double, 3, ROOM_FOR_ANY_DOUBLE)
