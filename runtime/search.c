/* Searching and comparing, character by character. */
#include "model.h"

size_t __cordon_find(const void *start, size_t unit, size_t limit, uint32_t first,
                     uint32_t second) {
    size_t index = 0;
    for (; index < limit; index++) {
        uint32_t character = CHARACTER_AT(start, unit, index);
        if ((character == first) | (character == second)) {
            break;
        }
    }
    return index;
}

int __cordon_compare(const void *left, const void *right, size_t unit, size_t limit,
                     enum cordon_content content) {
    for (size_t index = 0; index < limit; index++) {
        wchar_t a = CHARACTER_AT(left, unit, index);
        wchar_t b = CHARACTER_AT(right, unit, index);
        if ((a != b) | ((a == 0) & (content == CORDON_TEXT))) {
            return unit == NARROW ? a - b : (a > b) - (a < b);
        }
    }
    return 0;
}
