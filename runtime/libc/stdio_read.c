/* Reading characters, lines and blocks. */
#include "stream.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

enum { FIRST_LINE_CAPACITY = 120 };

int fgetc(FILE *file) { return __cordon_stream_next(file, NARROW); }
int getc(FILE *file) { return __cordon_stream_next(file, NARROW); }
int getchar(void) { return __cordon_stream_next(stdin, NARROW); }

int ungetc(int character, FILE *file) {
    if (character == EOF) {
        return EOF;
    }
    __cordon_stream_push(file, character);
    return (unsigned char)character;
}

int getw(FILE *file) {
    int word;
    return fread(&word, sizeof word, 1, file) == 1 ? word : EOF;
}

size_t fread(void *buffer, size_t size, size_t count, FILE *file) {
    if (size == 0) {
        return 0;
    }
    return __cordon_stream_read(file, NARROW, buffer, ARRAY_BYTES(count, size), NO_DELIMITER) /
           size;
}

/* An error in the middle of a line leaves the part that was read without a terminator. */
static int has_no_line(FILE *file, size_t length, int size) {
    return ((length == 0) & (size > 1)) || __cordon_reading_has_failed(STREAM(file));
}

char *fgets(char *line, int size, FILE *file) {
    if (size <= 0) {
        return NULL;
    }
    size_t length = __cordon_stream_read(file, NARROW, line, size - 1, '\n');
    if (has_no_line(file, length, size)) {
        return NULL;
    }
    line[length] = '\0';
    return line;
}

char *gets(char *line) {
    size_t length = __cordon_stream_read(stdin, NARROW, line, PTRDIFF_MAX, '\n');
    if (length == 0) {
        return NULL;
    }
    line[length - (line[length - 1] == '\n')] = '\0';
    return line;
}

static int resize_line(char **line, size_t *capacity, size_t wanted) {
    char *grown = realloc(*line, wanted);
    if (grown != NULL) {
        *line = grown;
        *capacity = wanted;
    }
    return grown != NULL;
}

/* Reads the rest of a line into a new object. A symbolic line is taken whole, so that no loop needs a proof. */
static size_t read_rest(unsigned char **rest, size_t room, unsigned char delimiter, FILE *file) {
    size_t length = 0;
    for (;; room *= 2) {
        unsigned char *larger = __cordon_allocate(room, CORDON_LIBRARY);
        if (length != 0) {
            __cordon_copy(larger, *rest, length);
            __cordon_end_lifetime(*rest);
        }
        *rest = larger;
        length += __cordon_stream_read(file, NARROW, larger + length, room - length, delimiter);
        if (room > LARGEST_OBJECT / 2) {
            __cordon_assume(length < room);
        }
        if (room > LARGEST_OBJECT / 2 || length < room || larger[length - 1] == delimiter) {
            return length;
        }
    }
}

static ssize_t read_delimited(char **line, size_t *capacity, unsigned char delimiter, FILE *file) {
    if (line == NULL || capacity == NULL) {
        return __cordon_fail(EINVAL);
    }
    if (*line == NULL || *capacity == 0) {
        *line = NULL;
        if (!resize_line(line, capacity, FIRST_LINE_CAPACITY)) {
            return -1;
        }
    }
    size_t first = __cordon_stream_read(file, NARROW, *line, *capacity, delimiter);
    size_t length = first;
    if (first == 0) {
        return -1;
    }
    if (first == *capacity) {
        unsigned char *rest = NULL;
        if ((unsigned char)(*line)[first - 1] != delimiter) {
            size_t room = __cordon_is_symbolic(first) || __cordon_is_symbolic((*line)[first - 1]) ? LARGEST_OBJECT / 2 + 1 : first;
            length += read_rest(&rest, room, delimiter, file);
        }
        int has_room = resize_line(line, capacity, SELECT(length < 2 * first, 2 * first, length + 1));
        if (rest != NULL) {
            if (has_room) {
                __cordon_copy(*line + first, rest, length - first);
            }
            __cordon_end_lifetime(rest);
        }
        if (!has_room) {
            return -1;
        }
    }
    (*line)[length] = '\0';
    return length;
}

ssize_t getdelim(char **line, size_t *capacity, int delimiter, FILE *file) {
    return read_delimited(line, capacity, delimiter, file);
}

ssize_t getline(char **line, size_t *capacity, FILE *file) {
    return read_delimited(line, capacity, '\n', file);
}

static void fail_to_decode(FILE *file) {
    file->_flags |= _IO_ERR_SEEN;
    __cordon_fail(EILSEQ);
}

wint_t fgetwc(FILE *file) {
    int byte = __cordon_stream_next(file, WIDE);
    if (byte != EOF && !IS_ASCII(byte)) {
        fail_to_decode(file);
        return WEOF;
    }
    return byte;
}

wint_t getwc(FILE *file) { return fgetwc(file); }
wint_t getwchar(void) { return fgetwc(stdin); }

wint_t ungetwc(wint_t character, FILE *file) {
    if (character != WEOF && !IS_ASCII(character)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "ungetwc() of a character outside ASCII");
    }
    return ungetc(character, file);
}

wchar_t *fgetws(wchar_t *line, int size, FILE *file) {
    if (size <= 0) {
        return NULL;
    }
    size_t limit = size - 1;
    char *bytes = __cordon_allocate(limit, CORDON_FRAME);
    __cordon_fill(bytes, 0, limit);
    size_t length = __cordon_stream_read(file, WIDE, bytes, limit, '\n');
    if (has_no_line(file, length, size)) {
        return NULL;
    }
    /* Widening the unused bytes too keeps the path from splitting by length. */
    size_t widened = __cordon_is_symbolic(length) ? limit : length;
    wchar_t *characters = __cordon_allocate(widened * WIDE, CORDON_FRAME);
    if (!__cordon_convert_text(characters, WIDE, bytes, NARROW, widened)) {
        fail_to_decode(file);
        return NULL;
    }
    __cordon_copy(line, characters, length * WIDE);
    line[length] = L'\0';
    return line;
}
