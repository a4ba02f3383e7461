/* Which file a path leads to, and the calls that change that. */
#define _GNU_SOURCE
#include "channel.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static struct file *newest;
static int changed_paths;

struct file *__cordon_known_files(void) { return newest; }

struct file *__cordon_file_named(const char *path) {
    struct file *file = newest;
    while (file != NULL && __cordon_compare(file->path, path, NARROW, SIZE_MAX, CORDON_TEXT) != 0) {
        file = file->older;
    }
    return file;
}

static void list(struct file *file) {
    file->is_listed = 1;
    file->older = newest;
    newest = file;
}

/* The file lives on for those who have it open. */
static void unlist(struct file *file) {
    struct file **link = &newest;
    while (*link != file) {
        link = &(*link)->older;
    }
    *link = file->older;
    changed_paths -= file->is_changed;
    __cordon_end_lifetime(file->path);
    file->older = NULL;
    file->path = NULL;
    file->is_listed = file->is_changed = 0;
}

static void forget(struct file *file) {
    unlist(file);
    if (file->users == 0) {
        __cordon_file_release(file);
    }
}

void __cordon_file_list(struct file *file) {
    if (!file->is_listed && file->path != NULL && __cordon_file_named(file->path) == NULL) {
        list(file);
    }
}

struct file *__cordon_file_name(struct file *file, const char *path) {
    file->path = __cordon_join(path, "");
    struct file *hidden = __cordon_file_named(path);
    if (hidden != NULL) {
        forget(hidden);
    }
    list(file);
    __cordon_file_change(file);
    return file;
}

void __cordon_file_change(struct file *file) {
    if (file->is_listed && !file->is_changed) {
        file->is_changed = 1;
        changed_paths++;
    }
}

void __cordon_file_rely_on_name(const struct file *file) {
    if (changed_paths > file->is_changed) {
        __cordon_note("Two different paths name two different files.");
    }
}

void __cordon_forget_relative_paths(void) {
    for (struct file *file = newest, *older; file != NULL; file = older) {
        older = file->older;
        if (file->path[0] != '/') {
            forget(file);
        }
    }
}

const char *__cordon_path_at(int folder, const char *path) {
    if (folder == AT_FDCWD || *path == '/') {
        return path;
    }
    struct channel *channel = __cordon_channel_of(folder);
    if (channel == NULL) {
        return NULL;
    }
    if (channel->file->path == NULL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a path below a descriptor that has none");
    }
    static char *joined;
    char *prefix = __cordon_join(channel->file->path, "/");
    __cordon_end_lifetime(joined);
    joined = __cordon_join(prefix, path);
    __cordon_end_lifetime(prefix);
    return joined;
}

int __cordon_path_fails(const char *function, const char *path) {
    if (LENGTH_OF(path) == 0) {
        return __cordon_fail(ENOENT);
    }
    struct file *file = __cordon_file_named(path);
    if (file == NULL) {
        return __cordon_may_fail(function, ENOENT);
    }
    __cordon_file_rely_on_name(file);
    if (file->removed) {
        return __cordon_fail(ENOENT);
    }
    char *label = __cordon_join(function, " of a known file");
    int fails = __cordon_rarely_fails(label, EACCES);
    __cordon_end_lifetime(label);
    return fails;
}

static void mark_removed(const char *path) {
    __cordon_file_name(__cordon_file_create(DT_REG), path)->removed = 1;
}

static int is_known_folder(const struct file *file) {
    return file != NULL && file->has_type && file->is_link != YES && file->type == DT_DIR;
}

static int has_known_entry(const char *folder) {
    size_t length = LENGTH_OF(folder);
    for (struct file *file = newest; file != NULL; file = file->older) {
        if (!file->removed &&
            __cordon_compare(file->path, folder, NARROW, length, CORDON_TEXT) == 0 &&
            file->path[length] == '/') {
            return 1;
        }
    }
    return 0;
}

enum removable { FILES = 1, FOLDERS = 2 };

static int remove_path(const char *function, const char *path, unsigned removable) {
    if (__cordon_path_fails(function, path)) {
        return -1;
    }
    struct file *file = __cordon_file_named(path);
    if (is_known_folder(file)) {
        if (!(removable & FOLDERS) || has_known_entry(path)) {
            return __cordon_fail(removable & FOLDERS ? ENOTEMPTY : EISDIR);
        }
    } else if (!(removable & FILES) && file != NULL && (file->has_type || file->is_no_folder)) {
        return __cordon_fail(ENOTDIR);
    }
    mark_removed(path);
    return 0;
}

int remove(const char *path) { return remove_path("remove", path, FILES | FOLDERS); }
int unlink(const char *path) { return remove_path("unlink", path, FILES); }
int rmdir(const char *path) { return remove_path("rmdir", path, FOLDERS); }

int unlinkat(int folder, const char *path, int flags) {
    path = __cordon_path_at(folder, path);
    return path == NULL ? -1 : flags & AT_REMOVEDIR ? rmdir(path) : unlink(path);
}

int rename(const char *from, const char *to) {
    __cordon_observe_text(to);
    if (__cordon_path_fails("rename", from)) {
        return -1;
    }
    if (has_known_entry(from)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "renaming a folder whose files are in use");
    }
    struct file *file = __cordon_file_named(from);
    if (file == NULL) {
        file = __cordon_file_from_input("renamed file", "");
        __cordon_file_load(file);
    } else {
        unlist(file);
    }
    mark_removed(from);
    __cordon_file_name(file, to);
    return 0;
}

/* Whether a call fails that needs the path to name nothing. */
static int creation_fails(const char *function, const char *path) {
    if (LENGTH_OF(path) == 0) {
        return __cordon_fail(ENOENT);
    }
    struct file *file = __cordon_file_named(path);
    if (file != NULL && !file->removed) {
        __cordon_file_rely_on_name(file);
        return __cordon_fail(EEXIST);
    }
    return __cordon_may_fail(function, EEXIST);
}

int mkdir(const char *path, mode_t mode UNUSED) {
    if (creation_fails("mkdir", path)) {
        return -1;
    }
    __cordon_file_name(__cordon_file_create(DT_DIR), path);
    return 0;
}

int mkdirat(int folder, const char *path, mode_t mode) {
    path = __cordon_path_at(folder, path);
    return path == NULL ? -1 : mkdir(path, mode);
}

/* Another process may be at the other end. */
int mkfifo(const char *path, mode_t mode UNUSED) {
    if (creation_fails("mkfifo", path)) {
        return -1;
    }
    struct file *file = __cordon_file_name(__cordon_file_from_input("file:", path), path);
    file->type = DT_FIFO;
    file->has_type = 1;
    file->is_link = NO;
    return 0;
}

/* Nothing is known of the new path afterwards, so it may hold anything. */
static int add_path(const char *function, const char *target, const char *path) {
    __cordon_observe_text(target);
    if (creation_fails(function, path)) {
        return -1;
    }
    if (__cordon_file_named(target) != NULL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a second path to a file that is in use");
    }
    struct file *removed = __cordon_file_named(path);
    if (removed != NULL) {
        forget(removed);
    }
    return 0;
}

int link(const char *target, const char *path) { return add_path("link", target, path); }
int symlink(const char *target, const char *path) { return add_path("symlink", target, path); }
