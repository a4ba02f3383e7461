/* The standard streams of firmware. They end in functions of the program's own, if it has them:
 * newlib's _write and _read, or those in a FILE of picolibc. Otherwise they are the usual ones. */
#include "libc/variadic.h"
#include "model.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define EMBEDDED(name) __cordon_embedded_##name

/* newlib's BUFSIZ. */
enum { BLOCK = 1024 };

struct device_file {
    uint16_t pushed;
    uint8_t flags;
    int (*put)(char, struct device_file *);
    int (*get)(struct device_file *);
    int (*flush)(struct device_file *);
};

int own_write(int descriptor, const void *bytes, int size) PROGRAMS(_write);
int own_read(int descriptor, void *bytes, int size) PROGRAMS(_read);
extern FILE *const own_stdin PROGRAMS(stdin);
extern FILE *const own_stdout PROGRAMS(stdout);

#define STANDARD(name) (&own_##name != NULL ? own_##name : name)

static int is_device(const FILE *file) { return file != stdin && file != stdout && file != stderr; }
static int is_written_by_program(const FILE *file) { return is_device(file) || own_write != NULL; }
static int is_read_by_program(const FILE *file) { return is_device(file) || own_read != NULL; }

/* Says whether all bytes were taken. */
static int send(FILE *file, const char *bytes, size_t size) {
    struct device_file *device = (struct device_file *)file;
    for (size_t done = 0; done < size;) {
        int taken = is_device(file) ? (device->put(bytes[done], device) < 0 ? -1 : 1)
                                    : own_write(fileno(file), bytes + done, size - done);
        if (taken <= 0) {
            return 0;
        }
        done += taken;
    }
    return 1;
}

static int receive(FILE *file) {
    static unsigned char block[BLOCK];
    static int next, end;
    if (is_device(file)) {
        int character = ((struct device_file *)file)->get((struct device_file *)file);
        return character < 0 ? EOF : (unsigned char)character;
    }
    if (next >= end) {
        next = 0;
        end = own_read(STDIN_FILENO, block, BLOCK);
    }
    return next < end ? block[next++] : EOF;
}

int EMBEDDED(vfprintf)(FILE *file, const char *format, va_list arguments) {
    if (!is_written_by_program(file)) {
        return vfprintf(file, format, arguments);
    }
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = __cordon_allocate(length + 1, CORDON_FRAME);
    vsnprintf(text, length + 1, format, again);
    va_end(again);
    return send(file, text, length) ? length : EOF;
}

int EMBEDDED(vprintf)(const char *format, va_list arguments) {
    return EMBEDDED(vfprintf)(STANDARD(stdout), format, arguments);
}

#define DEFINE_PRINTF(name, file, ...) \
    int EMBEDDED(name)(__VA_ARGS__, ...) { RETURN_WITH_ARGUMENTS(EMBEDDED(vfprintf)(file, format, arguments)); }

DEFINE_PRINTF(printf, STANDARD(stdout), const char *format)
DEFINE_PRINTF(iprintf, STANDARD(stdout), const char *format)
DEFINE_PRINTF(fprintf, file, FILE *file, const char *format)
DEFINE_PRINTF(fiprintf, file, FILE *file, const char *format)

int siprintf(char *buffer, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vsprintf(buffer, format, arguments));
}

int sniprintf(char *buffer, size_t size, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vsnprintf(buffer, size, format, arguments));
}

size_t EMBEDDED(fwrite)(const void *bytes, size_t size, size_t count, FILE *file) {
    if (!is_written_by_program(file)) {
        return fwrite(bytes, size, count, file);
    }
    __cordon_check_access(bytes, ARRAY_BYTES(count, size), CORDON_READ);
    return send(file, bytes, size * count) ? count : 0;
}

int EMBEDDED(fputs)(const char *text, FILE *file) {
    return !is_written_by_program(file) ? fputs(text, file) : send(file, text, LENGTH_OF(text)) ? 0 : EOF;
}

int EMBEDDED(fputc)(int character, FILE *file) {
    char byte = character;
    return !is_written_by_program(file) ? fputc(character, file) : send(file, &byte, 1) ? (unsigned char)byte : EOF;
}

int EMBEDDED(putc)(int character, FILE *file) { return EMBEDDED(fputc)(character, file); }
int EMBEDDED(putchar)(int character) { return EMBEDDED(fputc)(character, STANDARD(stdout)); }

int EMBEDDED(puts)(const char *text) {
    return EMBEDDED(fputs)(text, STANDARD(stdout)) == EOF ? EOF : EMBEDDED(putchar)('\n');
}

int EMBEDDED(fflush)(FILE *file) {
    struct device_file *device = (struct device_file *)file;
    if (file == NULL || !is_device(file)) {
        return fflush(file);
    }
    return device->flush != NULL ? device->flush(device) : 0;
}

int EMBEDDED(fgetc)(FILE *file) { return is_read_by_program(file) ? receive(file) : fgetc(file); }
int EMBEDDED(getc)(FILE *file) { return EMBEDDED(fgetc)(file); }
int EMBEDDED(getchar)(void) { return EMBEDDED(fgetc)(STANDARD(stdin)); }

char *EMBEDDED(fgets)(char *line, int size, FILE *file) {
    if (!is_read_by_program(file)) {
        return fgets(line, size, file);
    }
    int length = 0;
    for (int next = 0; length < size - 1 && next != '\n' && (next = receive(file)) != EOF;) {
        line[length++] = next;
    }
    if (length == 0) {
        return NULL;
    }
    line[length] = 0;
    return line;
}

static FILE *usual(FILE *file) {
    if (is_read_by_program(file)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "this function on a stream of the program's own");
    }
    return file;
}

size_t EMBEDDED(fread)(void *bytes, size_t size, size_t count, FILE *file) {
    return fread(bytes, size, count, usual(file));
}

int EMBEDDED(scanf)(const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vfscanf(usual(STANDARD(stdin)), format, arguments));
}

int EMBEDDED(fscanf)(FILE *file, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(vfscanf(usual(file), format, arguments));
}

int EMBEDDED(ungetc)(int character, FILE *file) { return ungetc(character, usual(file)); }
int EMBEDDED(feof)(FILE *file) { return feof(usual(file)); }
int EMBEDDED(ferror)(FILE *file) { return ferror(usual(file)); }
void EMBEDDED(clearerr)(FILE *file) { clearerr(usual(file)); }

int EMBEDDED(setvbuf)(FILE *file, char *buffer, int mode, size_t size) {
    return is_device(file) ? 0 : setvbuf(file, buffer, mode, size);
}

void EMBEDDED(setbuf)(FILE *file, char *buffer) {
    EMBEDDED(setvbuf)(file, buffer, buffer == NULL ? _IONBF : _IOFBF, BLOCK);
}

ssize_t EMBEDDED(write)(int descriptor, const void *bytes, size_t size) {
    return own_write != NULL ? own_write(descriptor, bytes, size) : write(descriptor, bytes, size);
}

ssize_t EMBEDDED(read)(int descriptor, void *bytes, size_t size) {
    return own_read != NULL ? own_read(descriptor, bytes, size) : read(descriptor, bytes, size);
}
