/* Files in memory, and the calls that work on their names. */
#include "file.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { SPARE_CAPACITY = 256 };

static struct file *newest;

struct file *__cordon_file_named(const char *path) {
    struct file *file = newest;
    while (file != NULL && __cordon_compare(file->path, path, NARROW, SIZE_MAX, CORDON_TEXT) != 0) {
        file = file->older;
    }
    return file;
}

struct file *__cordon_file_create(const char *path) {
    struct file *file = __cordon_allocate(sizeof *file, CORDON_LIBRARY);
    if (path != NULL) {
        file->path = __cordon_join(path, "");
        file->older = newest;
        newest = file;
    }
    return file;
}

struct file *__cordon_file_from_input(const char *path, const char *input) {
    struct file *file = __cordon_file_create(path);
    file->bytes = __cordon_input_object(input, CORDON_BYTES, &file->size);
    return file;
}

static void release_bytes(struct file *file) {
    if (file->capacity != 0) {
        __cordon_end_lifetime(file->bytes);
    }
}

/* A gap before the position reads as zeros, as new library objects do. */
void __cordon_file_write(struct file *file, size_t position, const void *bytes, size_t size) {
    size_t new_size = file->size + EXCESS(position + size, file->size);
    if (new_size >= file->capacity) {
        size_t capacity = 2 * new_size + SPARE_CAPACITY;
        char *grown = __cordon_allocate(capacity, CORDON_LIBRARY);
        __cordon_copy(grown, file->bytes, file->size);
        release_bytes(file);
        file->bytes = grown;
        file->capacity = capacity;
    }
    __cordon_copy(file->bytes + position, bytes, size);
    file->size = new_size;
}

void __cordon_file_truncate(struct file *file) {
    release_bytes(file);
    file->bytes = NULL;
    file->size = 0;
    file->capacity = 0;
}

void __cordon_file_close(struct file *file) {
    if (file->path == NULL) {
        release_bytes(file);
        __cordon_end_lifetime(file);
    }
}

/* Whether a call fails that needs the path to name a file. */
static int is_missing(const char *function, const char *path) {
    __cordon_observe_bytes(path, LENGTH_OF(path));
    struct file *file = __cordon_file_named(path);
    if (file == NULL) {
        return __cordon_may_fail(function, ENOENT);
    }
    if (file->removed) {
        __cordon_fail(ENOENT);
    }
    return file->removed;
}

static int remove_path(const char *function, const char *path) {
    if (is_missing(function, path)) {
        return -1;
    }
    __cordon_file_create(path)->removed = 1;
    return 0;
}

int remove(const char *path) { return remove_path("remove", path); }
int unlink(const char *path) { return remove_path("unlink", path); }
int access(const char *path, int mode UNUSED) { return -is_missing("access", path); }

ssize_t readlink(const char *path, char *target, size_t size) {
    __cordon_check_access(target, size, CORDON_WRITE);
    __cordon_note("readlink() takes no path for a symbolic link.");
    if (!is_missing("readlink", path)) {
        __cordon_fail(EINVAL);
    }
    return -1;
}

int rename(const char *from, const char *to) {
    if (is_missing("rename", from)) {
        return -1;
    }
    struct file *file = __cordon_file_named(from);
    if (file == NULL) {
        file = __cordon_file_from_input(from, "renamed file");
    }
    for (struct file **link = &newest;; link = &(*link)->older) {
        if (*link == file) {
            *link = file->older;
            break;
        }
    }
    __cordon_file_create(from)->removed = 1;
    file->path = __cordon_join(to, "");
    file->older = newest;
    newest = file;
    return 0;
}
