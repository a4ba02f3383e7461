/* string.h and strings.h. */
#include "model.h"

#include <string.h>
#include <strings.h>

/* GCC itself calls this to assign a struct to itself, so every library allows that. */
void *memcpy(void *target, const void *source, size_t size) {
    __cordon_copy(target, source, size);
    __cordon_check_apart(target, size, source, size, CORDON_DISJOINT_OR_SAME);
    return target;
}

void *memmove(void *target, const void *source, size_t size) {
    __cordon_copy(target, source, size);
    return target;
}

void *mempcpy(void *target, const void *source, size_t size) {
    COPY_APART(target, source, size);
    return (char *)target + size;
}

void *memccpy(void *target, const void *source, int last, size_t size) {
    size_t index = __cordon_find(source, NARROW, size, (unsigned char)last, (unsigned char)last);
    if (index == size) {
        COPY_APART(target, source, size);
        return NULL;
    }
    return mempcpy(target, source, index + 1);
}

void *memset(void *target, int value, size_t size) {
    __cordon_fill(target, value, size);
    return target;
}

void bcopy(const void *source, void *target, size_t size) { __cordon_copy(target, source, size); }
void bzero(void *target, size_t size) { __cordon_fill(target, 0, size); }
void explicit_bzero(void *target, size_t size) { __cordon_fill(target, 0, size); }

/* Both arrays must be whole, wherever the first difference lies. */
int memcmp(const void *left, const void *right, size_t size) {
    __cordon_check_access(left, size, CORDON_READ);
    __cordon_check_access(right, size, CORDON_READ);
    return __cordon_compare(left, right, NARROW, size, CORDON_BYTES);
}

int bcmp(const void *left, const void *right, size_t size) { return memcmp(left, right, size); }

void *memchr(const void *start, int wanted, size_t size) {
    return __cordon_find_in_array(start, NARROW, (unsigned char)wanted, size);
}

void *rawmemchr(const void *start, int wanted) { return memchr(start, wanted, SIZE_MAX); }

void *memrchr(const void *start, int wanted, size_t size) {
    while (size-- > 0) {
        if (((const char *)start)[size] == (char)wanted) {
            return (char *)start + size;
        }
    }
    return NULL;
}

void *memmem(const void *start, size_t size, const void *wanted, size_t wanted_size) {
    __cordon_check_access(start, size, CORDON_READ);
    __cordon_check_access(wanted, wanted_size, CORDON_READ);
    for (size_t offset = 0; offset + wanted_size <= size; offset++) {
        if (memcmp((const char *)start + offset, wanted, wanted_size) == 0) {
            return (char *)start + offset;
        }
    }
    return NULL;
}

size_t strlen(const char *text) { return LENGTH_OF(text); }
size_t strnlen(const char *text, size_t limit) {
    return __cordon_string_length(text, NARROW, limit);
}

char *strcpy(char *target, const char *source) {
    size_t size = LENGTH_OF(source) + 1;
    COPY_APART(target, source, size);
    return target;
}

char *stpcpy(char *target, const char *source) {
    return __cordon_copy_text(target, source, NARROW);
}

char *strncpy(char *target, const char *source, size_t count) {
    __cordon_copy_padded(target, source, NARROW, count);
    return target;
}

char *stpncpy(char *target, const char *source, size_t count) {
    return __cordon_copy_padded(target, source, NARROW, count);
}

char *strcat(char *target, const char *source) {
    return __cordon_append(target, source, NARROW, SIZE_MAX);
}

char *strncat(char *target, const char *source, size_t limit) {
    return __cordon_append(target, source, NARROW, limit);
}

char *strdup(const char *text) { return __cordon_duplicate(text, NARROW, SIZE_MAX); }
char *strndup(const char *text, size_t limit) { return __cordon_duplicate(text, NARROW, limit); }

int strcmp(const char *left, const char *right) {
    return __cordon_compare(left, right, NARROW, SIZE_MAX, CORDON_TEXT);
}

int strncmp(const char *left, const char *right, size_t limit) {
    return __cordon_compare(left, right, NARROW, limit, CORDON_TEXT);
}

int strcasecmp(const char *left, const char *right) {
    return __cordon_compare_folded(left, right, NARROW, SIZE_MAX);
}

int strncasecmp(const char *left, const char *right, size_t limit) {
    return __cordon_compare_folded(left, right, NARROW, limit);
}

int strcoll(const char *left, const char *right) { return strcmp(left, right); }

size_t strxfrm(char *target, const char *source, size_t size) {
    size_t length = LENGTH_OF(source);
    size_t kept = MINIMUM(length + 1, size);
    COPY_APART(target, source, kept);
    return length;
}

char *strchr(const char *text, int wanted) {
    return __cordon_find_first(text, NARROW, (unsigned char)wanted);
}

char *strchrnul(const char *text, int wanted) {
    return (char *)text + __cordon_find(text, NARROW, SIZE_MAX, (unsigned char)wanted, 0);
}

char *strrchr(const char *text, int wanted) {
    return __cordon_find_last(text, NARROW, (unsigned char)wanted);
}

char *index(const char *text, int wanted) { return strchr(text, wanted); }
char *rindex(const char *text, int wanted) { return strrchr(text, wanted); }

char *strstr(const char *text, const char *wanted) {
    return __cordon_find_text(text, wanted, NARROW);
}

char *strcasestr(const char *text, const char *wanted) {
    size_t length = LENGTH_OF(wanted);
    for (; __cordon_compare_folded(text, wanted, NARROW, length) != 0; text++) {
        if (*text == '\0') {
            return NULL;
        }
    }
    return (char *)text;
}

size_t strspn(const char *text, const char *set) {
    return __cordon_span(text, set, NARROW, INSIDE_SET);
}

size_t strcspn(const char *text, const char *set) {
    return __cordon_span(text, set, NARROW, OUTSIDE_SET);
}

char *strpbrk(const char *text, const char *set) { return __cordon_find_any(text, set, NARROW); }

char *strtok_r(char *text, const char *separators, char **rest) {
    return __cordon_next_token(text, separators, NARROW, (void **)rest);
}

char *strtok(char *text, const char *separators) {
    static void *rest;
    __cordon_synchronise(&rest, CORDON_UNGUARDED_WRITE);
    return __cordon_next_token(text, separators, NARROW, &rest);
}

char *strsep(char **rest, const char *separators) {
    char *token = *rest;
    if (token != NULL) {
        char *end = __cordon_find_any(token, separators, NARROW);
        if (end != NULL) {
            *end++ = '\0';
        }
        *rest = end;
    }
    return token;
}

size_t strlcpy(char *target, const char *source, size_t size) {
    size_t length = LENGTH_OF(source);
    if (size != 0) {
        size_t kept = MINIMUM(length, size - 1);
        COPY_APART(target, source, kept);
        target[kept] = '\0';
    }
    return length;
}

size_t strlcat(char *target, const char *source, size_t size) {
    size_t used = __cordon_string_length(target, NARROW, size);
    return used + strlcpy(target + used, source, size - used);
}
