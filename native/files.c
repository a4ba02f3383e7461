/* Standard input and the files that the program opens lie in memory, and hold input. */
#define _GNU_SOURCE
#include "native.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_FILES = 128 };

/* As in the model of open(). */
enum opening { OPEN_FAILS = -1, OPEN_UNDER_PATH, OPEN_UNNAMED };

static struct file {
    char *path;
    int descriptor;
    char stand_in[32];
} files[MOST_FILES];
static int file_count;

/* Those that are still open, which a fuzzer must not carry into its next run. */
static FILE *streams[MOST_FILES];

static int in_memory(struct cordon_stream content)
{
    int descriptor = memfd_create("input", 0);
    if (pwrite(descriptor, content.bytes, content.length, 0) != (ssize_t)content.length) {
        __cordon_give_up(CORDON_BOUNDED, "a file that cannot be made");
    }
    return descriptor;
}

void __cordon_native_fill_stdin(void)
{
    int descriptor = in_memory(__cordon_native_stream("stdin"));
    fflush(stdin);
    dup2(descriptor, STDIN_FILENO);
    close(descriptor);
    rewind(stdin);
}

static struct cordon_stream content_of(const char *path, int opening)
{
    char name[sizeof "file:" + strlen(path)];
    snprintf(name, sizeof name, "file:%s", path);
    return __cordon_native_stream(opening == OPEN_UNNAMED ? "file" : name);
}

/* The path to open in place of the program's; one that names nothing if opening is to fail. */
static const char *stand_in_for(const char *function, const char *path, int flags)
{
    int opening = *path == '\0'
                      ? OPEN_FAILS
                      : (int)__cordon_choose(function, CORDON_SIGNED, OPEN_FAILS, OPEN_UNNAMED);
    if (opening == OPEN_FAILS) {
        return "";
    }
    struct file *file = files;
    while (file < files + file_count && strcmp(file->path, path) != 0) {
        file++;
    }
    if (file == files + MOST_FILES) {
        __cordon_give_up(CORDON_BOUNDED, "more than 128 files");
    }
    if (file == files + file_count) {
        struct cordon_stream empty = {.bytes = ""};
        file->descriptor = in_memory(flags & (O_TRUNC | O_EXCL) ? empty : content_of(path, opening));
        file->path = strdup(path);
        snprintf(file->stand_in, sizeof file->stand_in, "/proc/self/fd/%d", file->descriptor);
        file_count++;
    }
    return file->stand_in;
}

static void replace_stream(FILE *old, FILE *new)
{
    for (int i = 0; i < MOST_FILES; i++) {
        if (streams[i] == old) {
            streams[i] = new;
            return;
        }
    }
}

FILE *STAND_IN(fopen)(const char *path, const char *mode)
{
    FILE *stream = fopen(stand_in_for("fopen", path, *mode == 'w' ? O_TRUNC : 0), mode);
    replace_stream(NULL, stream);
    return stream;
}

FILE *STAND_IN(fopen64)(const char *path, const char *mode)
{
    return __cordon_native_fopen(path, mode);
}

/* The result of a call that has been made, unless the input says that it fails. */
static int or_failure(const char *function, int result)
{
    if (__cordon_choose(function, CORDON_RARE, -1, 0) == 0) {
        return result;
    }
    errno = ENOSPC;
    return EOF;
}

int STAND_IN(fclose)(FILE *stream)
{
    replace_stream(stream, NULL);
    return or_failure("fclose", fclose(stream));
}

int STAND_IN(fflush)(FILE *stream)
{
    return stream == NULL ? fflush(NULL) : or_failure("fflush", fflush(stream));
}

/* As in the models: -1 for a failure, and otherwise how many bytes the call moves at most. */
static ssize_t most_bytes(const char *function, size_t size, int code)
{
    size = size > SSIZE_MAX ? SSIZE_MAX : size;
    ssize_t chosen = (ssize_t)__cordon_choose(function, CORDON_RARE, -1, size - (size != 0));
    if (chosen < 0) {
        errno = code;
    }
    return chosen == 0 ? (ssize_t)size : chosen;
}

ssize_t STAND_IN(read)(int descriptor, void *buffer, size_t size)
{
    ssize_t most = size == 0 || descriptor < 0 ? 0 : most_bytes("read", size, EIO);
    return most < 0 ? -1 : read(descriptor, buffer, most);
}

ssize_t STAND_IN(write)(int descriptor, const void *bytes, size_t size)
{
    ssize_t most = descriptor < 0 ? 0 : most_bytes("write", size, ENOSPC);
    return most < 0 ? -1 : write(descriptor, bytes, most);
}

/* As in the model of descriptors. */
void __cordon_native_crowd_descriptors(void)
{
    enum { FIRST_FREE_IN_A_CROWD = 896 };
    if (__cordon_choose("many descriptors are inherited", CORDON_RARE, 0, 1)) {
        for (int last = 0; last >= 0 && last < FIRST_FREE_IN_A_CROWD - 1;) {
            last = dup(STDERR_FILENO);
        }
    }
}

int STAND_IN(open)(const char *path, int flags, ...)
{
    return open(stand_in_for("open", path, flags), flags & (O_ACCMODE | O_APPEND | O_TRUNC));
}

int STAND_IN(open64)(const char *path, int flags, ...)
{
    return __cordon_native_open(path, flags);
}

void __cordon_native_close_files(void)
{
    if (file_count == 0) {
        return;
    }
    for (int i = 0; i < MOST_FILES; i++) {
        if (streams[i] != NULL) {
            __cordon_native_fclose(streams[i]);
        }
    }
    while (file_count > 0) {
        file_count--;
        close(files[file_count].descriptor);
        free(files[file_count].path);
    }
}
