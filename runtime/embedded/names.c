/* What the headers of newlib and picolibc refer to. */
#include "model.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

_Noreturn void __assert_fail(const char *, const char *, unsigned, const char *);

int *__errno(void) { return &errno; }

int __locale_mb_cur_max(void) { return 1; }

_Noreturn void __assert_func(const char *file, int line, const char *function, const char *text) {
    __assert_fail(text != NULL ? text : "assert", file, line, function);
}

/* The program's start runs the constructors itself. */
void __libc_init_array(void) {}
void __libc_fini_array(void) {}

enum { UPPER = 1, LOWER = 2, DIGIT = 4, SPACE = 8, PUNCT = 16, CONTROL = 32, HEX = 64, BLANK = 128 };

#define CLASSES(first)                                                                           \
    [(first)...(first) + 8] = CONTROL, [(first) + 9 ...(first) + 13] = CONTROL | SPACE,          \
    [(first) + 14 ...(first) + 31] = CONTROL, [(first) + ' '] = SPACE | BLANK,                   \
    [(first) + '!' ...(first) + '/'] = PUNCT, [(first) + '0' ...(first) + '9'] = DIGIT,          \
    [(first) + ':' ...(first) + '@'] = PUNCT, [(first) + 'A' ...(first) + 'F'] = UPPER | HEX,    \
    [(first) + 'G' ...(first) + 'Z'] = UPPER, [(first) + '[' ...(first) + '`'] = PUNCT,          \
    [(first) + 'a' ...(first) + 'f'] = LOWER | HEX, [(first) + 'g' ...(first) + 'z'] = LOWER,    \
    [(first) + '{' ...(first) + '~'] = PUNCT, [(first) + 0x7f] = CONTROL

/* The first can be indexed from EOF on, and the second from the least signed char. */
const unsigned char _ctype_[1 + 256] = {CLASSES(1)};
const unsigned char _ctype_b[128 + 256] = {CLASSES(128)};

/* The start of newlib's struct _reent. */
extern struct stream __cordon_standard_input, __cordon_standard_output, __cordon_standard_error;

static struct {
    int error_number;
    struct stream *streams[3];
} reentrancy = {0, {&__cordon_standard_input, &__cordon_standard_output, &__cordon_standard_error}};

void *_impure_ptr = &reentrancy;

/* With picolibc these are the program's, if it defines them. */
struct stream *const __cordon_embedded_stdin = &__cordon_standard_input;
struct stream *const __cordon_embedded_stdout = &__cordon_standard_output;
struct stream *const __cordon_embedded_stderr = &__cordon_standard_error;
