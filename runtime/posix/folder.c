/* Folders. One that the run has not made holds any names. */
#define _GNU_SOURCE
#include "channel.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each call of readdir() overwrites the entry that the one before gave. */
struct __dirstream {
    int descriptor;
    int has_ended;
    size_t listed; /* of a folder that the run has made */
    struct dirent64 *entry;
    struct dirent *plain_entry;
};

static DIR *create_stream(int descriptor) {
    DIR *folder = __cordon_allocate(sizeof *folder, CORDON_HEAP_ZEROED);
    folder->descriptor = descriptor;
    folder->entry = __cordon_allocate(sizeof *folder->entry, CORDON_LIBRARY);
    folder->plain_entry = __cordon_allocate(sizeof *folder->plain_entry, CORDON_LIBRARY);
    return folder;
}

DIR *opendir(const char *path) {
    struct channel *channel = __cordon_channel_open("opendir", path, O_RDONLY | O_DIRECTORY);
    return channel == NULL ? NULL : create_stream(__cordon_descriptor_hidden(channel, 1));
}

DIR *fdopendir(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel != NULL && !channel->file->has_type && !channel->file->is_no_folder) {
        channel->file->type = SELECT(RARELY("is no folder", 0, 1), DT_REG, DT_DIR);
        channel->file->has_type = 1;
    }
    if (channel != NULL && __cordon_file_type(channel->file) != DT_DIR) {
        __cordon_fail(ENOTDIR);
        return NULL;
    }
    return channel == NULL ? NULL : create_stream(descriptor);
}

int closedir(DIR *folder) {
    if (folder == NULL) {
        return __cordon_fail(EINVAL);
    }
    int result = __cordon_descriptor_close(folder->descriptor);
    __cordon_end_lifetime(folder->entry);
    __cordon_end_lifetime(folder->plain_entry);
    __cordon_release(folder);
    return result;
}

int dirfd(DIR *folder) {
    return folder->descriptor = __cordon_descriptor_reveal(folder->descriptor);
}

void rewinddir(DIR *folder) {
    folder->has_ended = 0;
    folder->listed = 0;
}

/* An empty name stands for the end. A symbolic name may hold a slash, which errs towards more. It
 * is copied whole and last, so that its length stays known. Some file systems give no type. */
static int read_any_name(struct dirent64 *entry) {
    size_t length;
    char *name = __cordon_input_object("folder entry", CORDON_TEXT, &length);
    if (__cordon_is_symbolic(length)) {
        __cordon_assume(length <= NAME_MAX);
    } else {
        length = __cordon_find(name, NARROW, MINIMUM(length, (size_t)NAME_MAX), '/', '/');
        name[length] = '\0';
    }
    if (length != 0) {
        __cordon_fill(entry, 0, sizeof *entry);
        entry->d_reclen = sizeof *entry;
        entry->d_type = __cordon_choose("d_type", CORDON_UNSIGNED, DT_UNKNOWN, DT_SOCK);
        entry->d_ino = 1 + RARELY("d_ino", 0, UINT32_MAX - 1);
        __cordon_copy(entry->d_name, name, length + 1);
    }
    __cordon_end_lifetime(name);
    return length != 0;
}

static const char *name_in(const struct file *folder, const struct file *file) {
    size_t length = LENGTH_OF(folder->path);
    int is_below = !file->removed && strncmp(file->path, folder->path, length) == 0 &&
                   file->path[length] == '/';
    const char *name = file->path + length + 1;
    return is_below && strchr(name, '/') == NULL ? name : NULL;
}

/* The names come in rising order, so that removing one skips no other. */
static int read_known_name(DIR *folder, const struct file *own) {
    const char *last = folder->entry->d_name;
    const char *next = folder->listed == 0 ? "." : folder->listed == 1 ? ".." : NULL;
    int type = DT_DIR;
    for (struct file *file = __cordon_known_files(); folder->listed > 1 && own->path && file;
         file = file->older) {
        const char *name = name_in(own, file);
        if (name != NULL && (folder->listed == 2 || strcmp(name, last) > 0) &&
            (next == NULL || strcmp(name, next) < 0)) {
            next = name;
            type = file->has_type ? file->type : DT_REG;
        }
    }
    if (next != NULL) {
        __cordon_note("A folder that the program makes holds only what it puts there, in order.");
        strcpy(folder->entry->d_name, next);
        folder->entry->d_reclen = sizeof *folder->entry;
        folder->entry->d_type = type;
        folder->entry->d_ino = ++folder->listed;
    }
    return next != NULL;
}

struct dirent64 *readdir64(DIR *folder) {
    struct channel *channel = __cordon_channel_of(folder->descriptor);
    if (channel == NULL || folder->has_ended) {
        return NULL;
    }
    if (channel->file->is_outside ? read_any_name(folder->entry)
                                  : read_known_name(folder, channel->file)) {
        return folder->entry;
    }
    /* Only errno tells an error from the end. */
    folder->has_ended = 1;
    __cordon_disturb_errno();
    return NULL;
}

struct dirent *readdir(DIR *folder) {
    struct dirent64 *entry = readdir64(folder);
    if (entry == NULL || sizeof(struct dirent) == sizeof *entry) {
        return (struct dirent *)entry;
    }
    *folder->plain_entry = (struct dirent){
        .d_ino = entry->d_ino, .d_reclen = sizeof *folder->plain_entry, .d_type = entry->d_type};
    __cordon_copy(folder->plain_entry->d_name, entry->d_name, sizeof entry->d_name);
    return folder->plain_entry;
}

int alphasort(const struct dirent **left, const struct dirent **right) {
    return strcoll((*left)->d_name, (*right)->d_name);
}

int scandir(const char *path, struct dirent ***result, int (*is_wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return -1;
    }
    struct dirent **entries = NULL;
    int count = 0;
    for (struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (is_wanted == NULL || is_wanted(entry)) {
            size_t size = (count + 1) * sizeof *entries;
            entries = count == 0 ? __cordon_allocate(size, CORDON_HEAP)
                                 : __cordon_reallocate(entries, size);
            entries[count] = __cordon_allocate(sizeof *entry, CORDON_HEAP);
            *entries[count++] = *entry;
        }
    }
    closedir(folder);
    if (compare != NULL) {
        qsort(entries, count, sizeof *entries, (int (*)(const void *, const void *))compare);
    }
    *result = entries;
    return count;
}

/* ---- The working folder ---- */

static char *working_folder;
static size_t working_folder_size;

/* Any absolute path; returns its size. */
static size_t choose_path(const char *name, char path[PATH_MAX]) {
    path[0] = '/';
    return __cordon_input_text(name, path + 1, PATH_MAX - 1) + sizeof "/";
}

static char *hand_over(const char *path, size_t size, char *buffer, size_t block_size) {
    buffer = buffer != NULL ? buffer : malloc(block_size);
    if (buffer != NULL) {
        __cordon_copy(buffer, path, size);
    }
    return buffer;
}

char *getcwd(char *buffer, size_t size) {
    if (buffer != NULL && size == 0) {
        __cordon_fail(EINVAL);
        return NULL;
    }
    if (__cordon_rarely_fails("getcwd", ENOENT)) {
        return NULL;
    }
    if (working_folder == NULL) {
        working_folder = __cordon_allocate(PATH_MAX, CORDON_LIBRARY);
        working_folder_size = choose_path("working folder", working_folder);
    }
    size = size == 0 ? working_folder_size : size;
    if (working_folder_size > size) {
        __cordon_fail(ERANGE);
        return NULL;
    }
    return hand_over(working_folder, working_folder_size, buffer, size);
}

char *get_current_dir_name(void) { return getcwd(NULL, 0); }

static int change_folder(void) {
    __cordon_end_lifetime(working_folder);
    working_folder = NULL;
    working_folder_size = 0;
    __cordon_forget_relative_paths();
    return 0;
}

int chdir(const char *path) { return __cordon_path_fails("chdir", path) ? -1 : change_folder(); }

int fchdir(int descriptor) {
    int fails = __cordon_channel_of(descriptor) == NULL || __cordon_may_fail("fchdir", ENOTDIR);
    return fails ? -1 : change_folder();
}

char *realpath(const char *path, char *buffer) {
    if (path == NULL) {
        __cordon_fail(EINVAL);
        return NULL;
    }
    if (__cordon_path_fails("realpath", path)) {
        return NULL;
    }
    char resolved[PATH_MAX];
    size_t size = choose_path("realpath", resolved);
    return hand_over(resolved, size, buffer, size);
}

char *canonicalize_file_name(const char *path) { return realpath(path, NULL); }
