/* Other names under which glibc's headers, old and new, call the same functions. The sizes that
 * the fortified ones pass are ignored: the machine knows them better. */
#include "print.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

int _IO_getc(FILE *file) { return getc(file); }
int getc_unlocked(FILE *file) { return getc(file); }
int fgetc_unlocked(FILE *file) { return getc(file); }
int getchar_unlocked(void) { return getchar(); }
int feof_unlocked(FILE *file) { return feof(file); }
int ferror_unlocked(FILE *file) { return ferror(file); }
int fileno_unlocked(FILE *file) { return fileno(file); }
void clearerr_unlocked(FILE *file) { clearerr(file); }
int __uflow(FILE *file) { return getc(file); }
char *fgets_unlocked(char *line, int size, FILE *file) { return fgets(line, size, file); }

size_t fread_unlocked(void *buffer, size_t size, size_t count, FILE *file) {
    return fread(buffer, size, count, file);
}

char *__strdup(const char *text) { return __cordon_duplicate(text, NARROW, SIZE_MAX); }
char *__strndup(const char *text, size_t limit) { return __cordon_duplicate(text, NARROW, limit); }

#define FORTIFIED_COPY(name, type)                                        \
    type *__##name##_chk(type *target, const type *source, size_t room) { \
        return name(target, source);                                      \
    }

#define FORTIFIED_COUNTED(name, type, source_type)                                      \
    type *__##name##_chk(type *target, source_type source, size_t count, size_t room) { \
        return name(target, source, count);                                             \
    }

FORTIFIED_COPY(strcpy, char)
FORTIFIED_COPY(stpcpy, char)
FORTIFIED_COPY(strcat, char)
FORTIFIED_COPY(wcscpy, wchar_t)
FORTIFIED_COPY(wcscat, wchar_t)
FORTIFIED_COUNTED(memcpy, void, const void *)
FORTIFIED_COUNTED(memmove, void, const void *)
FORTIFIED_COUNTED(memset, void, int)
FORTIFIED_COUNTED(strncpy, char, const char *)
FORTIFIED_COUNTED(strncat, char, const char *)
FORTIFIED_COUNTED(wmemcpy, wchar_t, const wchar_t *)
FORTIFIED_COUNTED(wmemmove, wchar_t, const wchar_t *)
FORTIFIED_COUNTED(wmemset, wchar_t, wchar_t)
FORTIFIED_COUNTED(wcsncpy, wchar_t, const wchar_t *)
FORTIFIED_COUNTED(wcsncat, wchar_t, const wchar_t *)

char *__fgets_chk(char *line, size_t room, int size, FILE *file) { return fgets(line, size, file); }

size_t __fread_chk(void *buffer, size_t room, size_t size, size_t count, FILE *file) {
    return fread(buffer, size, count, file);
}

ssize_t __read_chk(int descriptor, void *buffer, size_t size, size_t room) {
    return read(descriptor, buffer, size);
}

/* A function of the printf family and its twin for a va_list. */
#define FORTIFIED_PRINT(name, call, ...)                                  \
    int __##name##_chk(__VA_ARGS__, ...) { RETURN_WITH_ARGUMENTS(call); } \
    int __v##name##_chk(__VA_ARGS__, va_list arguments) { return call; }

FORTIFIED_PRINT(sprintf, vsprintf(buffer, format, arguments), char *buffer, int level, size_t room,
                const char *format)
FORTIFIED_PRINT(snprintf, vsnprintf(buffer, size, format, arguments), char *buffer, size_t size,
                int level, size_t room, const char *format)
FORTIFIED_PRINT(swprintf, vswprintf(buffer, size, format, arguments), wchar_t *buffer, size_t size,
                int level, size_t room, const wchar_t *format)

#define FORTIFIED_OUTPUT(name, file, unit, ...)   \
    DEFINE_PRINT(__##name##_chk, __v##name##_chk, \
                 __cordon_print_to_stream(checked, file, unit, format, arguments), __VA_ARGS__)

FORTIFIED_OUTPUT(printf, stdout, NARROW, int level, const char *format)
FORTIFIED_OUTPUT(fprintf, file, NARROW, FILE *file, int level, const char *format)
FORTIFIED_OUTPUT(wprintf, stdout, WIDE, int level, const wchar_t *format)
FORTIFIED_OUTPUT(fwprintf, file, WIDE, FILE *file, int level, const wchar_t *format)
