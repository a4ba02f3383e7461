/* What every model of the C library shares. */
#ifndef CORDON_MODEL_H
#define CORDON_MODEL_H

#include "cordon.h"

/* Functions that serve both kinds of string take the size of a character as their `unit`. */
#define NARROW sizeof(char)
#define WIDE sizeof(wchar_t)

enum { PAGE_BYTES = 4096 };

/* No machine has room for more: half of 32 bits, or the 47 bits of user space. */
#define LARGEST_OBJECT (sizeof(size_t) > sizeof(int32_t) ? ((uint64_t)1 << 47) - 1 : INT32_MAX)
#define ALLOCATION_SUCCEEDS "An allocation that fits the address space succeeds."

/* The x87 format leaves the last bytes of its type unused. */
#define LONG_DOUBLE_BITS (__LDBL_MANT_DIG__ == 64 ? 80 : 8 * (int)sizeof(long double))

#define IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* Which byte of a number of so many bits is the most significant, and where its low bytes start. */
#define TOP_BYTE(bits) (IS_BIG_ENDIAN ? 0 : (bits) / 8 - 1)
#define LOW_BYTES(number, count) ((char *)&(number) + (IS_BIG_ENDIAN ? sizeof(number) - (count) : 0))

#define UNUSED __attribute__((unused))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Defines or declares a function under a symbol that the headers hide or redirect. */
#define SYMBOL(name) __asm__(#name)

/* Declares what the program itself defines under a name. Its address is null if it does not. */
#define PROGRAMS(name) __asm__("__cordon_own_" #name) __attribute__((weak))

/* A direct call whose result the program ignores goes to this twin of a model, if it has one. The
 * twin need not choose whether it fails, and so does not split the path. */
#define IGNORED(name) __cordon_ignored_##name

/* Defines a function and that twin. In the body, `checked` is the function's name, which labels its
 * choices, or null in the twin. */
#define DEFINE_FALLIBLE(type, name, parameters, ...) \
    type name parameters {                           \
        const char *const checked = #name;           \
        __VA_ARGS__;                                 \
    }                                                \
    type IGNORED(name) parameters {                  \
        const char *const checked = NULL;            \
        __VA_ARGS__;                                 \
    }

/* A choice that is zero unless something unusual happens. */
#define RARELY(label, low, high) ((int64_t)__cordon_choose(label, CORDON_RARE, low, high))
/* Takes the place of such a choice in a call that cannot fail. A native replay cannot tell those
 * calls from the others, and counts them all. */
#define SKIP_CHOICE(label) RARELY(label, 0, 0)

/* Whether the short cuts for symbolic data apply. */
#define IS_SYMBOLIC_RUN() __cordon_is_symbolic(__cordon_approximate(0, 1))

/* None of these splits a path. Their arguments may be evaluated twice. */
#define SELECT(condition, if_true, if_false) \
    ((__typeof__((if_true) + (if_false)))__cordon_select(condition, if_true, if_false))
#define MINIMUM(a, b) SELECT((a) < (b), a, b)
#define EXCESS(a, b) SELECT((a) > (b), (a) - (b), 0)
#define WITHIN(value, low, high) ((unsigned)(value) - (low) <= (unsigned)((high) - (low)))
#define IS_SPACE(c) (((c) == ' ') | WITHIN(c, '\t', '\r'))
#define IS_ASCII(c) ((unsigned)(c) < 0x80)
#define TO_LOWER(c) SELECT(WITHIN(c, 'A', 'Z'), (c) + ('a' - 'A'), c)
#define TO_UPPER(c) SELECT(WITHIN(c, 'a', 'z'), (c) - ('a' - 'A'), c)

/* The size of an array, or SIZE_MAX, which fits no object, if that overflows. */
#define ARRAY_BYTES(count, unit) SELECT((count) > SIZE_MAX / (unit), SIZE_MAX, (count) * (unit))

#define CHARACTER_AT(text, unit, index) \
    ((unit) == NARROW ? ((const unsigned char *)(text))[index] : ((const wchar_t *)(text))[index])
#define LENGTH_OF(text) __cordon_string_length(text, NARROW, SIZE_MAX)

/* ---- libc/environment.c ---- */

typedef void variable_visitor(const char *name, size_t name_length, const char *value,
                              size_t value_length, void *context);
/* Visits the variables that the run knows, and then any number of others. */
void __cordon_walk_environment(variable_visitor *visit, void *context);

/* ---- libc/errno.c ---- */

/* Sets errno if the condition holds, without splitting the path. */
void __cordon_set_errno_if(int condition, int code);
/* The same, but it errs towards more where that lets paths meet. The code is ERANGE. */
void __cordon_set_range_error_if(int condition);
/* Tells of a call that may have failed without the program asking, and so may have set errno. */
void __cordon_disturb_errno(void);
/* Sets errno and returns -1. */
int __cordon_fail(int code);
/* The same for a failure of the outside world, whose code may be any other too. */
int __cordon_fail_outside(int usual_code);
/* Whether a call that depends on the outside world fails; if so, errno is set. */
int __cordon_may_fail(const char *function, int usual_code);
/* The same for a call that seldom does. It never fails if `checked` is null. */
int __cordon_rarely_fails(const char *checked, int usual_code);

/* ---- libc/malloc.c ---- */

/* A realloc() that does not fail, of a block that is not null to a size that is not zero. */
void *__cordon_reallocate(void *block, size_t size);

/* ---- libc/text.c ---- */

/* strncpy(), strncat() and strndup() for either unit. */
void *__cordon_copy_padded(void *target, const void *source, size_t unit, size_t count);
void *__cordon_append(void *target, const void *source, size_t unit, size_t limit);
void *__cordon_duplicate(const void *text, size_t unit, size_t limit);
/* A copy between ranges that must not overlap. */
#define COPY_APART(target, source, size)  \
    (__cordon_copy(target, source, size), \
     __cordon_check_apart(target, size, source, size, CORDON_DISJOINT))
/* Copies a string with its terminator, and returns the address of the new terminator. */
void *__cordon_copy_text(void *target, const void *source, size_t unit);
/* Sets `count` characters. */
void __cordon_fill_text(void *target, size_t unit, wchar_t character, size_t count);
void __cordon_store_character(void *text, size_t unit, size_t index, wchar_t character);
/* A library object that holds one narrow string after the other. */
char *__cordon_join(const char *first, const char *second);
/* Checks a path or a name that the system reads. */
void __cordon_observe_text(const char *text);
/* Reads a new input stream as a string of fewer than `size` characters, and returns its length. */
size_t __cordon_input_text(const char *name, char *buffer, size_t size);
/* Whether the length or any character of a narrow string depends on open input. */
int __cordon_is_symbolic_text(const char *text);
/* Copies characters from one unit to the other; returns whether all were ASCII, which is all that
 * the C locale converts. Splits the path by `count` alone. */
int __cordon_convert_text(void *target, size_t target_unit, const void *source, size_t source_unit,
                          size_t count);

/* ---- libc/text_search.c ---- */

enum membership { OUTSIDE_SET, INSIDE_SET };

/* memchr(), strchr(), strrchr(), strstr(), strpbrk(), strtok_r() and strncasecmp(), in order. */
void *__cordon_find_in_array(const void *start, size_t unit, wchar_t wanted, size_t count);
void *__cordon_find_first(const void *text, size_t unit, wchar_t wanted);
void *__cordon_find_last(const void *text, size_t unit, wchar_t wanted);
void *__cordon_find_text(const void *text, const void *wanted, size_t unit);
void *__cordon_find_any(const void *text, const void *set, size_t unit);
void *__cordon_next_token(void *text, const void *separators, size_t unit, void **rest);
int __cordon_compare_folded(const void *left, const void *right, size_t unit, size_t limit);
/* How many leading characters are all inside the set, or all outside it. */
size_t __cordon_span(const void *text, const void *set, size_t unit, enum membership membership);

#endif
