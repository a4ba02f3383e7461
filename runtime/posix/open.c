/* Opening paths, and making temporary ones. */
#define _GNU_SOURCE
#include "channel.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The name of an input is concrete, so a file whose path is itself input is just called "file".
 * A replay cannot tell which case it is in, so the choice that opens the file records that too. */
enum opening { OPEN_FAILS = -1, OPEN_UNDER_PATH, OPEN_UNNAMED };

static void *fail(int code) {
    __cordon_fail(code);
    return NULL;
}

static int choose_opening(const char *function, const char *path, int usual_code) {
    if (LENGTH_OF(path) == 0) {
        return __cordon_fail(ENOENT);
    }
    int opening = __cordon_choose(function, CORDON_SIGNED, OPEN_FAILS, OPEN_UNNAMED);
    if (__cordon_is_symbolic(opening)) {
        __cordon_assume(opening !=
                        (__cordon_is_symbolic_text(path) ? OPEN_UNDER_PATH : OPEN_UNNAMED));
    }
    return opening == OPEN_FAILS ? __cordon_fail_outside(usual_code) : opening;
}

static struct file *outside_file(const char *path, int opening) {
    struct file *file = opening == OPEN_UNNAMED ? __cordon_file_from_input("file", "")
                                                : __cordon_file_from_input("file:", path);
    file->path = __cordon_join(path, "");
    return file;
}

static struct file *known_file(const char *path) {
    struct file *file = __cordon_file_named(path);
    if (file != NULL && file->is_changed) {
        __cordon_file_rely_on_name(file);
    }
    return file;
}

struct file *__cordon_file_find(const char *function, const char *path) {
    int opening = choose_opening(function, path, ENOENT);
    if (opening == OPEN_FAILS) {
        return NULL;
    }
    struct file *file = known_file(path);
    if (file == NULL) {
        file = outside_file(path, opening);
        __cordon_file_list(file);
    }
    return file->removed ? fail(ENOENT) : file;
}

/* A path that the run has emptied might be a device, from which it would not read back. */
static void take_for_regular(struct file *file) {
    if (!file->has_type) {
        __cordon_note("A path that the program writes and then reads is a regular file.");
        file->type = DT_REG;
        file->has_type = 1;
    }
}

static struct channel *open_file(struct file *file, int flags, int is_symbolic_run) {
    int is_read_only = (flags & O_ACCMODE) == O_RDONLY;
    if (flags & O_DIRECTORY) {
        if (!file->has_type && !file->is_no_folder) {
            file->type = DT_DIR;
            file->has_type = 1;
        }
        __cordon_file_list(file);
        if (__cordon_file_type(file) != DT_DIR) {
            return fail(ENOTDIR);
        }
    }
    if (!is_read_only && file->has_type && file->type == DT_DIR) {
        return fail(EISDIR);
    }
    file->is_no_folder |= !is_read_only;
    if (file->has_type && !__cordon_file_is_seekable(file)) {
        return __cordon_channel_create(CHANNEL_SEQUENTIAL, file, flags);
    }
    /* What is read is forgotten, which errs towards more: reading again gives anything. */
    if (is_symbolic_run && is_read_only && file->input != NULL && !(flags & O_TRUNC)) {
        return __cordon_channel_create(CHANNEL_SEQUENTIAL, file, flags);
    }
    __cordon_file_list(file);
    if (flags & O_TRUNC) {
        __cordon_file_resize(file, 0);
    }
    if ((flags & O_ACCMODE) != O_WRONLY && file->is_changed) {
        take_for_regular(file);
    }
    __cordon_file_load(file);
    return __cordon_channel_create(CHANNEL_FILE, file, flags);
}

struct channel *__cordon_channel_open(const char *function, const char *path, int flags) {
    int opening = choose_opening(function, path, flags & O_CREAT ? EACCES : ENOENT);
    if (opening == OPEN_FAILS) {
        return NULL;
    }
    if ((flags & O_TMPFILE) == O_TMPFILE) {
        return __cordon_channel_create(CHANNEL_FILE, __cordon_file_create(DT_REG), flags);
    }
    struct file *file = flags & O_TRUNC ? __cordon_file_named(path) : known_file(path);
    int is_exclusive = (flags & O_CREAT) && (flags & O_EXCL);
    if (file != NULL && !file->removed) {
        if (is_exclusive) {
            return fail(EEXIST);
        }
    } else if (file != NULL && !(flags & O_CREAT)) {
        return fail(ENOENT);
    } else if (file != NULL || is_exclusive) {
        file = __cordon_file_name(__cordon_file_create(DT_REG), path);
    } else if (flags & O_TRUNC) {
        file = __cordon_file_name(__cordon_file_create(DT_UNKNOWN), path);
    } else {
        file = outside_file(path, opening);
    }
    return open_file(file, flags, __cordon_is_symbolic(opening));
}

static int open_descriptor(const char *path, int flags) {
    return __cordon_descriptor_for(__cordon_channel_open("open", path, flags), flags & O_CLOEXEC);
}

static int open_below(int folder, const char *path, int flags) {
    path = __cordon_path_at(folder, path);
    return path == NULL ? -1 : open_descriptor(path, flags);
}

int open(const char *path, int flags, ...) { return open_descriptor(path, flags); }
int open64(const char *path, int flags, ...) { return open_descriptor(path, flags); }
int openat(int folder, const char *path, int flags, ...) { return open_below(folder, path, flags); }

int openat64(int folder, const char *path, int flags, ...) {
    return open_below(folder, path, flags);
}

int creat(const char *path, mode_t mode UNUSED) {
    return open_descriptor(path, O_WRONLY | O_CREAT | O_TRUNC);
}

/* Replaces the six letters X before the suffix by a name that the run has not used. */
static int fill_template(const char *function, char *template, size_t suffix_length) {
    static const char blank[] = "XXXXXX";
    static unsigned count;
    size_t length = LENGTH_OF(template);
    size_t blanks = sizeof blank - 1;
    char *name = template + length - suffix_length - blanks;
    if (length < blanks + suffix_length || strncmp(name, blank, blanks) != 0) {
        return __cordon_fail(EINVAL);
    }
    unsigned number = count++;
    for (size_t index = 0; index < blanks; index++, number /= 16) {
        name[index] = 'a' + number % 16;
    }
    return -__cordon_may_fail(function, EACCES);
}

int mkostemps(char *template, int suffix_length, int flags) {
    if (suffix_length < 0 ? __cordon_fail(EINVAL)
                          : fill_template("mkstemp", template, suffix_length)) {
        return -1;
    }
    struct file *file = __cordon_file_name(__cordon_file_create(DT_REG), template);
    struct channel *channel =
        __cordon_channel_create(CHANNEL_FILE, file, O_RDWR | (flags & O_APPEND));
    return __cordon_descriptor_for(channel, flags & O_CLOEXEC);
}

int mkstemp(char *template) { return mkostemps(template, 0, 0); }
int mkstemp64(char *template) { return mkostemps(template, 0, 0); }
int mkstemps(char *template, int suffix_length) { return mkostemps(template, suffix_length, 0); }
int mkostemp(char *template, int flags) { return mkostemps(template, 0, flags); }

char *mkdtemp(char *template) {
    if (fill_template("mkdtemp", template, 0) < 0) {
        return NULL;
    }
    __cordon_file_name(__cordon_file_create(DT_DIR), template);
    return template;
}

char *mktemp(char *template) {
    if (fill_template("mktemp", template, 0) < 0) {
        *template = '\0';
    }
    return template;
}

char *tmpnam(char buffer[L_tmpnam]) {
    static char shared[L_tmpnam];
    char *path = strcpy(buffer != NULL ? buffer : shared, P_tmpdir "/fileXXXXXX");
    return fill_template("tmpnam", path, 0) < 0 ? NULL : path;
}
