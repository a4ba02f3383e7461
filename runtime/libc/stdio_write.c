/* Writing characters, strings and blocks. */
#include "stream.h"

#include <wchar.h>

/* Whether the stream took the text. The text is read either way. */
static int put(FILE *file, const void *text, size_t unit, size_t length) {
    struct channel *channel = __cordon_begin_writing(file, unit);
    if (channel == NULL) {
        __cordon_observe_bytes(text, length * unit);
        return 0;
    }
    __cordon_write_text(channel, text, unit, length);
    return 1;
}

int fputc(int character, FILE *file) {
    unsigned char byte = character;
    return put(file, &byte, NARROW, 1) ? byte : EOF;
}

int putc(int character, FILE *file) { return fputc(character, file); }
int putchar(int character) { return fputc(character, stdout); }

/* Measuring a string has checked it, so an unseen one needs no more. */
static int put_string(FILE *file, const void *text, size_t unit, size_t length) {
    struct channel *channel = __cordon_begin_writing(file, unit);
    if (channel != NULL && IS_VISIBLE(channel)) {
        __cordon_write_text(channel, text, unit, length);
    }
    return channel == NULL ? EOF : 1;
}

int fputs(const char *text, FILE *file) { return put_string(file, text, NARROW, LENGTH_OF(text)); }

int puts(const char *text) {
    size_t length = LENGTH_OF(text);
    if (put_string(stdout, text, NARROW, length) == EOF) {
        return EOF;
    }
    put_string(stdout, "\n", NARROW, 1);
    return length + 1;
}

size_t fwrite(const void *bytes, size_t size, size_t count, FILE *file) {
    return size != 0 && put(file, bytes, NARROW, ARRAY_BYTES(count, size)) ? count : 0;
}

wint_t fputwc(wchar_t character, FILE *file) {
    return put(file, &character, WIDE, 1) ? (wint_t)character : WEOF;
}

wint_t putwc(wchar_t character, FILE *file) { return fputwc(character, file); }
wint_t putwchar(wchar_t character) { return fputwc(character, stdout); }

int fputws(const wchar_t *text, FILE *file) {
    return put_string(file, text, WIDE, __cordon_string_length(text, WIDE, SIZE_MAX));
}
