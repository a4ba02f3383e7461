/* The parts of a path. As in glibc, the POSIX functions write to their argument. */
#include "model.h"

#include <string.h>

/* The length of a path without the slashes at its end; a path of slashes keeps one. */
static size_t without_final_slashes(const char *path, size_t length) {
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    return length;
}

/* Where the last name of the first `length` characters starts. */
static size_t last_name(const char *path, size_t length) {
    while (length > 0 && path[length - 1] != '/') {
        length--;
    }
    return length;
}

/* That of string.h. */
char *basename(const char *path) { return (char *)path + last_name(path, LENGTH_OF(path)); }

/* That of libgen.h. */
char *__xpg_basename(char *path) {
    if (path == NULL || *path == '\0') {
        return ".";
    }
    size_t whole = LENGTH_OF(path);
    size_t length = without_final_slashes(path, whole);
    if (path[length - 1] == '/') {
        return path + whole - 1;
    }
    if (length < whole) {
        path[length] = '\0';
    }
    return path + last_name(path, length);
}

char *dirname(char *path) {
    size_t start = path == NULL ? 0 : last_name(path, without_final_slashes(path, LENGTH_OF(path)));
    if (start == 0) {
        return ".";
    }
    size_t length = without_final_slashes(path, start);
    /* Exactly two leading slashes stay. */
    if (length == 1 && path[0] == '/' && path[1] == '/' && path[2] != '/') {
        length = 2;
    }
    path[length] = '\0';
    return path;
}
