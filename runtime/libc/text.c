/* Copying and converting strings of either unit. */
#include "model.h"

#include <stdlib.h>

void *__cordon_copy_text(void *target, const void *source, size_t unit) {
    size_t size = __cordon_string_length(source, unit, SIZE_MAX) * unit;
    COPY_APART(target, source, size + unit);
    return (char *)target + size;
}

/* Returns the end of the characters copied. */
void *__cordon_copy_padded(void *target, const void *source, size_t unit, size_t count) {
    size_t size = __cordon_string_length(source, unit, count) * unit;
    size_t whole = ARRAY_BYTES(count, unit);
    __cordon_fill(target, 0, whole);
    __cordon_copy(target, source, size);
    __cordon_check_apart(target, whole, source, MINIMUM(size + unit, whole), CORDON_DISJOINT);
    return (char *)target + size;
}

static void *copy_terminated(char *target, const void *source, size_t unit, size_t size) {
    __cordon_check_access(target, size + unit, CORDON_WRITE);
    __cordon_copy(target, source, size);
    __cordon_fill(target + size, 0, unit);
    return target;
}

void *__cordon_append(void *target, const void *source, size_t unit, size_t limit) {
    size_t used = __cordon_string_length(target, unit, SIZE_MAX) * unit;
    size_t length = __cordon_string_length(source, unit, limit);
    copy_terminated((char *)target + used, source, unit, length * unit);
    __cordon_check_apart((char *)target + used, (length + 1) * unit, source,
                         (length + (length < limit)) * unit, CORDON_DISJOINT);
    return target;
}

void *__cordon_duplicate(const void *text, size_t unit, size_t limit) {
    size_t size = __cordon_string_length(text, unit, limit) * unit;
    char *copy = malloc(size + unit);
    return copy == NULL ? NULL : copy_terminated(copy, text, unit, size);
}

void __cordon_fill_text(void *target, size_t unit, wchar_t character, size_t count) {
    size_t size = ARRAY_BYTES(count, unit);
    if (unit == NARROW || (!__cordon_is_symbolic(character) && character == 0)) {
        __cordon_fill(target, character, size);
        return;
    }
    __cordon_check_access(target, size, CORDON_WRITE);
    __cordon_copy(target, &character, MINIMUM(size, WIDE));
    for (size_t done = WIDE; done < size; done *= 2) {
        __cordon_copy((char *)target + done, target, MINIMUM(done, size - done));
    }
}

void __cordon_store_character(void *text, size_t unit, size_t index, wchar_t character) {
    if (unit == NARROW) {
        ((char *)text)[index] = character;
    } else {
        ((wchar_t *)text)[index] = character;
    }
}

int __cordon_convert_text(void *target, size_t target_unit, const void *source, size_t source_unit,
                          size_t count) {
    wchar_t all_bits = 0;
    for (size_t index = 0; index < count; index++) {
        wchar_t character = CHARACTER_AT(source, source_unit, index);
        all_bits |= character;
        __cordon_store_character(target, target_unit, index, character);
    }
    return IS_ASCII(all_bits);
}

char *__cordon_join(const char *first, const char *second) {
    char *joined = __cordon_allocate(LENGTH_OF(first) + LENGTH_OF(second) + 1, CORDON_LIBRARY);
    __cordon_copy_text(__cordon_copy_text(joined, first, NARROW), second, NARROW);
    return joined;
}

void __cordon_observe_text(const char *text) { __cordon_string_length(text, NARROW, SIZE_MAX); }

size_t __cordon_input_text(const char *name, char *buffer, size_t size) {
    size_t count = __cordon_read(__cordon_open_stream(name), buffer, size - 1, '\0');
    buffer[count] = '\0';
    return count - ((count != 0) & (buffer[EXCESS(count, (size_t)1)] == '\0'));
}

int __cordon_is_symbolic_text(const char *text) {
    for (; !__cordon_is_symbolic(*text); text++) {
        if (*text == '\0') {
            return 0;
        }
    }
    return 1;
}
