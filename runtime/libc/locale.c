/* The C locale, which is the only one, and its multibyte characters, which are those of ASCII. */
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define INCOMPLETE ((size_t)-2)

char *setlocale(int category UNUSED, const char *name) {
    if (name != NULL && *name == '\0') {
        __cordon_note("The environment selects the C locale.");
    } else if (name != NULL && strcmp(name, "C") != 0 && strcmp(name, "POSIX") != 0) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a locale other than \"C\"");
    }
    return "C";
}

struct lconv *localeconv(void) {
    static struct lconv conventions = {
        ".",      "",       "",       "",       "",       "",       "",       "",
        "",       "",       CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX,
        CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX,
    };
    return &conventions;
}

size_t __ctype_get_mb_cur_max(void) { return 1; }
int mbsinit(const mbstate_t *state UNUSED) { return 1; }
wint_t btowc(int byte) { return SELECT(IS_ASCII(byte), (wint_t)byte, WEOF); }
int wctob(wint_t character) { return SELECT(IS_ASCII(character), (int)character, EOF); }

size_t mbrtowc(wchar_t *result, const char *bytes, size_t size, mbstate_t *state UNUSED) {
    if (bytes == NULL) {
        return 0;
    }
    if (size == 0) {
        return INCOMPLETE;
    }
    if (!IS_ASCII(*bytes)) {
        return __cordon_fail(EILSEQ);
    }
    if (result != NULL) {
        *result = *bytes;
    }
    return *bytes != '\0';
}

size_t wcrtomb(char *bytes, wchar_t character, mbstate_t *state UNUSED) {
    if (bytes == NULL) {
        return 1;
    }
    if (!IS_ASCII(character)) {
        return __cordon_fail(EILSEQ);
    }
    *bytes = character;
    return 1;
}

int mbtowc(wchar_t *result, const char *bytes, size_t size) {
    size_t length = mbrtowc(result, bytes, size, NULL);
    return SELECT(length == INCOMPLETE, -1, (int)length);
}

size_t mbrlen(const char *bytes, size_t size, mbstate_t *state) {
    return mbrtowc(NULL, bytes, size, state);
}

int mblen(const char *bytes, size_t size) { return mbtowc(NULL, bytes, size); }

int wctomb(char *bytes, wchar_t character) {
    return bytes == NULL ? 0 : (int)wcrtomb(bytes, character, NULL);
}

/* Without a target this only measures, and leaves `rest` alone. */
static size_t convert(void *target, size_t target_unit, const void **rest, size_t unit,
                      size_t limit) {
    const char *text = *rest;
    size_t length = 0;
    for (; target == NULL || length < limit; length++) {
        wchar_t character = CHARACTER_AT(text, unit, length);
        if (!IS_ASCII(character)) {
            return __cordon_fail(EILSEQ);
        }
        if (target != NULL) {
            __cordon_store_character(target, target_unit, length, character);
            *rest = character == 0 ? NULL : text + (length + 1) * unit;
        }
        if (character == 0) {
            break;
        }
    }
    return length;
}

size_t mbsrtowcs(wchar_t *target, const char **rest, size_t limit, mbstate_t *state UNUSED) {
    return convert(target, WIDE, (const void **)rest, NARROW, limit);
}

size_t wcsrtombs(char *target, const wchar_t **rest, size_t limit, mbstate_t *state UNUSED) {
    return convert(target, NARROW, (const void **)rest, WIDE, limit);
}

size_t mbstowcs(wchar_t *target, const char *text, size_t limit) {
    return mbsrtowcs(target, &text, limit, NULL);
}

size_t wcstombs(char *target, const wchar_t *text, size_t limit) {
    return wcsrtombs(target, &text, limit, NULL);
}
