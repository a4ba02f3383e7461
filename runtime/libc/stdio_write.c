/* Writing characters, strings and blocks. */
#include "stream.h"

#include <wchar.h>

/* Whether the stream took the text. The text is read either way. */
static int put(const char *checked, FILE *file, const void *text, size_t unit, size_t length) {
    struct channel *channel = __cordon_begin_writing(checked, file, unit);
    if (channel != NULL && IS_VISIBLE(STREAM(file), channel)) {
        __cordon_write_text(STREAM(file), text, unit, length);
    } else {
        __cordon_observe_bytes(text, length * unit);
    }
    return channel != NULL;
}

static int put_byte(const char *checked, FILE *file, unsigned char byte) {
    return put(checked, file, &byte, NARROW, 1) ? byte : EOF;
}

#define DEFINE_PUTC(name) \
    DEFINE_FALLIBLE(int, name, (int byte, FILE *file), return put_byte(checked, file, byte))

DEFINE_PUTC(fputc)
DEFINE_PUTC(putc)
DEFINE_PUTC(fputc_unlocked)
DEFINE_PUTC(putc_unlocked)
DEFINE_PUTC(_IO_putc)
DEFINE_FALLIBLE(int, putchar, (int byte), return put_byte(checked, stdout, byte))
DEFINE_FALLIBLE(int, putchar_unlocked, (int byte), return put_byte(checked, stdout, byte))
DEFINE_FALLIBLE(int, __overflow, (FILE *file, int byte), return put_byte(checked, file, byte))

/* Measuring a string has checked it, so an unseen one needs no more. */
static int put_string(const char *checked, FILE *file, const void *text, size_t unit) {
    size_t length = __cordon_string_length(text, unit, SIZE_MAX);
    struct channel *channel = __cordon_begin_writing(checked, file, unit);
    if (channel != NULL && IS_VISIBLE(STREAM(file), channel)) {
        __cordon_write_text(STREAM(file), text, unit, length);
    }
    return channel == NULL ? EOF : 1;
}

#define DEFINE_PUTS(name, character)                                \
    DEFINE_FALLIBLE(int, name, (const character *text, FILE *file), \
                    return put_string(checked, file, text, sizeof(character)))

DEFINE_PUTS(fputs, char)
DEFINE_PUTS(fputs_unlocked, char)
DEFINE_PUTS(fputws, wchar_t)

static int put_line(const char *checked, const char *text) {
    if (put_string(checked, stdout, text, NARROW) == EOF) {
        return EOF;
    }
    __cordon_write_text(STREAM(stdout), "\n", NARROW, 1);
    return checked == NULL ? 0 : LENGTH_OF(text) + 1;
}

DEFINE_FALLIBLE(int, puts, (const char *text), return put_line(checked, text))

/* A call that fails by chance may have taken some of the items. */
static size_t put_items(const char *checked, const void *bytes, size_t size, size_t count,
                        FILE *file) {
    if (size == 0 || (checked != NULL && count == 0)) {
        return 0;
    }
    if (put(checked, file, bytes, NARROW, ARRAY_BYTES(count, size))) {
        return count;
    }
    int has_begun = checked != NULL && STREAM(file)->has_output;
    return has_begun ? RARELY("items written", 0, count - 1) : 0;
}

#define DEFINE_FWRITE(name)                                                                   \
    DEFINE_FALLIBLE(size_t, name, (const void *bytes, size_t size, size_t count, FILE *file), \
                    return put_items(checked, bytes, size, count, file))

DEFINE_FWRITE(fwrite)
DEFINE_FWRITE(fwrite_unlocked)

static wint_t put_wide(const char *checked, FILE *file, wchar_t character) {
    return put(checked, file, &character, WIDE, 1) ? (wint_t)character : WEOF;
}

DEFINE_FALLIBLE(wint_t, fputwc, (wchar_t c, FILE *file), return put_wide(checked, file, c))
DEFINE_FALLIBLE(wint_t, putwc, (wchar_t c, FILE *file), return put_wide(checked, file, c))
DEFINE_FALLIBLE(wint_t, putwchar, (wchar_t c), return put_wide(checked, stdout, c))
