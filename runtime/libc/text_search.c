/* Searching strings of either unit. */
#include "model.h"

#define ADDRESS_AT(text, unit, index) ((char *)(text) + (index) * (unit))

void *__cordon_find_in_array(const void *start, size_t unit, wchar_t wanted, size_t count) {
    size_t index = __cordon_find(start, unit, count, wanted, wanted);
    return index == count ? NULL : ADDRESS_AT(start, unit, index);
}

void *__cordon_find_first(const void *text, size_t unit, wchar_t wanted) {
    size_t index = __cordon_find(text, unit, SIZE_MAX, wanted, 0);
    return CHARACTER_AT(text, unit, index) == wanted ? ADDRESS_AT(text, unit, index) : NULL;
}

void *__cordon_find_last(const void *text, size_t unit, wchar_t wanted) {
    size_t length = __cordon_string_length(text, unit, SIZE_MAX);
    size_t last = SIZE_MAX;
    for (size_t index = 0; index <= length; index++) {
        last = SELECT(CHARACTER_AT(text, unit, index) == wanted, index, last);
    }
    return last == SIZE_MAX ? NULL : ADDRESS_AT(text, unit, last);
}

void *__cordon_find_text(const void *text, const void *wanted, size_t unit) {
    size_t length = __cordon_string_length(wanted, unit, SIZE_MAX);
    for (char *rest = (char *)text;; rest += unit) {
        if (__cordon_compare(rest, wanted, unit, length, CORDON_TEXT) == 0) {
            return rest;
        }
        if (CHARACTER_AT(rest, unit, 0) == 0) {
            return NULL;
        }
    }
}

size_t __cordon_span(const void *text, const void *set, size_t unit, enum membership membership) {
    size_t members = __cordon_string_length(set, unit, SIZE_MAX);
    if (membership == OUTSIDE_SET && members <= 2) {
        /* Each search stops at the terminator, or at the match of the search before. */
        size_t span = __cordon_find(text, unit, SIZE_MAX, CHARACTER_AT(set, unit, 0), 0);
        return members < 2 ? span : __cordon_find(text, unit, span, CHARACTER_AT(set, unit, 1), 0);
    }
    for (size_t span = 0;; span++) {
        wchar_t character = CHARACTER_AT(text, unit, span);
        int is_member = __cordon_find(set, unit, members, character, character) < members;
        if ((character == 0) | (is_member != (membership == INSIDE_SET))) {
            return span;
        }
    }
}

void *__cordon_find_any(const void *text, const void *set, size_t unit) {
    size_t index = __cordon_span(text, set, unit, OUTSIDE_SET);
    return CHARACTER_AT(text, unit, index) == 0 ? NULL : ADDRESS_AT(text, unit, index);
}

void *__cordon_next_token(void *text, const void *separators, size_t unit, void **rest) {
    char *token = text == NULL ? *rest : text;
    token += __cordon_span(token, separators, unit, INSIDE_SET) * unit;
    if (CHARACTER_AT(token, unit, 0) == 0) {
        *rest = token;
        return NULL;
    }
    char *end = ADDRESS_AT(token, unit, __cordon_span(token, separators, unit, OUTSIDE_SET));
    if (CHARACTER_AT(end, unit, 0) != 0) {
        __cordon_fill(end, 0, unit);
        end += unit;
    }
    *rest = end;
    return token;
}

int __cordon_compare_folded(const void *left, const void *right, size_t unit, size_t limit) {
    for (size_t index = 0; index < limit; index++) {
        wchar_t a = CHARACTER_AT(left, unit, index);
        wchar_t b = CHARACTER_AT(right, unit, index);
        int difference = TO_LOWER(a) - TO_LOWER(b);
        if ((difference != 0) | (a == 0)) {
            return difference;
        }
    }
    return 0;
}
