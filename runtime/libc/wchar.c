/* The string and array functions of wchar.h. */
#include "model.h"

#include <wchar.h>

wchar_t *wmemmove(wchar_t *target, const wchar_t *source, size_t count) {
    __cordon_copy(target, source, ARRAY_BYTES(count, WIDE));
    return target;
}

wchar_t *wmemcpy(wchar_t *target, const wchar_t *source, size_t count) {
    size_t size = ARRAY_BYTES(count, WIDE);
    COPY_APART(target, source, size);
    return target;
}

wchar_t *wmempcpy(wchar_t *target, const wchar_t *source, size_t count) {
    return wmemcpy(target, source, count) + count;
}

wchar_t *wmemset(wchar_t *target, wchar_t character, size_t count) {
    __cordon_fill_text(target, WIDE, character, count);
    return target;
}

int wmemcmp(const wchar_t *left, const wchar_t *right, size_t count) {
    __cordon_check_access(left, ARRAY_BYTES(count, WIDE), CORDON_READ);
    __cordon_check_access(right, ARRAY_BYTES(count, WIDE), CORDON_READ);
    return __cordon_compare(left, right, WIDE, count, CORDON_BYTES);
}

wchar_t *wmemchr(const wchar_t *start, wchar_t wanted, size_t count) {
    return __cordon_find_in_array(start, WIDE, wanted, count);
}

size_t wcslen(const wchar_t *text) { return __cordon_string_length(text, WIDE, SIZE_MAX); }

size_t wcsnlen(const wchar_t *text, size_t limit) {
    return __cordon_string_length(text, WIDE, limit);
}

wchar_t *wcscpy(wchar_t *target, const wchar_t *source) {
    __cordon_copy_text(target, source, WIDE);
    return target;
}

wchar_t *wcpcpy(wchar_t *target, const wchar_t *source) {
    return __cordon_copy_text(target, source, WIDE);
}

wchar_t *wcsncpy(wchar_t *target, const wchar_t *source, size_t count) {
    __cordon_copy_padded(target, source, WIDE, count);
    return target;
}

wchar_t *wcpncpy(wchar_t *target, const wchar_t *source, size_t count) {
    return __cordon_copy_padded(target, source, WIDE, count);
}

wchar_t *wcscat(wchar_t *target, const wchar_t *source) {
    return __cordon_append(target, source, WIDE, SIZE_MAX);
}

wchar_t *wcsncat(wchar_t *target, const wchar_t *source, size_t limit) {
    return __cordon_append(target, source, WIDE, limit);
}

wchar_t *wcsdup(const wchar_t *text) { return __cordon_duplicate(text, WIDE, SIZE_MAX); }

int wcscmp(const wchar_t *left, const wchar_t *right) {
    return __cordon_compare(left, right, WIDE, SIZE_MAX, CORDON_TEXT);
}

int wcsncmp(const wchar_t *left, const wchar_t *right, size_t limit) {
    return __cordon_compare(left, right, WIDE, limit, CORDON_TEXT);
}

int wcscasecmp(const wchar_t *left, const wchar_t *right) {
    return __cordon_compare_folded(left, right, WIDE, SIZE_MAX);
}

int wcsncasecmp(const wchar_t *left, const wchar_t *right, size_t limit) {
    return __cordon_compare_folded(left, right, WIDE, limit);
}

int wcscoll(const wchar_t *left, const wchar_t *right) { return wcscmp(left, right); }

wchar_t *wcschr(const wchar_t *text, wchar_t wanted) {
    return __cordon_find_first(text, WIDE, wanted);
}

wchar_t *wcsrchr(const wchar_t *text, wchar_t wanted) {
    return __cordon_find_last(text, WIDE, wanted);
}

wchar_t *wcsstr(const wchar_t *text, const wchar_t *wanted) {
    return __cordon_find_text(text, wanted, WIDE);
}

size_t wcsspn(const wchar_t *text, const wchar_t *set) {
    return __cordon_span(text, set, WIDE, INSIDE_SET);
}

size_t wcscspn(const wchar_t *text, const wchar_t *set) {
    return __cordon_span(text, set, WIDE, OUTSIDE_SET);
}

wchar_t *wcspbrk(const wchar_t *text, const wchar_t *set) {
    return __cordon_find_any(text, set, WIDE);
}

/* Unlike strtok_r, this leaves a null pointer behind after the last token, and accepts one. */
wchar_t *wcstok(wchar_t *text, const wchar_t *separators, wchar_t **rest) {
    if (text == NULL && *rest == NULL) {
        return NULL;
    }
    wchar_t *token = __cordon_next_token(text, separators, WIDE, (void **)rest);
    if (token == NULL || token + wcslen(token) == *rest) {
        *rest = NULL;
    }
    return token;
}
