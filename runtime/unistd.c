/* POSIX input and output on file descriptors. */
#define _LARGEFILE64_SOURCE
#include "channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 4096, SECTOR_SIZE = 512 };

static int open_descriptor(const char *path, int flags) {
    struct channel *channel = __cordon_channel_open("open", path, flags);
    return channel == NULL ? -1 : channel->descriptor;
}

int open(const char *path, int flags, ...) { return open_descriptor(path, flags); }
int open64(const char *path, int flags, ...) { return open_descriptor(path, flags); }

int creat(const char *path, mode_t mode UNUSED) {
    return open_descriptor(path, O_WRONLY | O_CREAT | O_TRUNC);
}

int close(int descriptor) { return __cordon_channel_close(descriptor); }

ssize_t read(int descriptor, void *buffer, size_t size) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || !CAN_READ(channel)) {
        return __cordon_fail(EBADF);
    }
    if (channel->kind == CHANNEL_SOCKET) {
        return recv(descriptor, buffer, size, 0);
    }
    if (channel->kind == CHANNEL_CONSOLE) {
        __cordon_note("read() on standard input fills its buffer unless the input ends.");
    }
    return size == 0 ? 0 : __cordon_channel_read(channel, buffer, size, NO_DELIMITER);
}

ssize_t write(int descriptor, const void *bytes, size_t size) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || !CAN_WRITE(channel)) {
        return __cordon_fail(EBADF);
    }
    if (channel->kind == CHANNEL_SOCKET) {
        return send(descriptor, bytes, size, 0);
    }
    __cordon_channel_write(channel, bytes, size);
    return size;
}

off_t lseek(int descriptor, off_t offset, int whence) {
    return __cordon_channel_seek(descriptor, offset, whence);
}

off64_t lseek64(int descriptor, off64_t offset, int whence) {
    return __cordon_channel_seek(descriptor, offset, whence);
}

int fsync(int descriptor) { return __cordon_channel_of(descriptor) == NULL ? -1 : 0; }

int isatty(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL) {
        return 0;
    }
    if (channel->kind == CHANNEL_CONSOLE && __cordon_choose("isatty", CORDON_UNSIGNED, 0, 1)) {
        return 1;
    }
    __cordon_fail(ENOTTY);
    return 0;
}

/* A file is regular and has its true size; the standard streams are pipes. */
#define DEFINE_FSTAT(name, type)                                                  \
    int name(int descriptor, type *status) {                                      \
        struct channel *channel = __cordon_channel_of(descriptor);                \
        if (channel == NULL) {                                                    \
            return -1;                                                            \
        }                                                                         \
        __cordon_note("fstat() gives fixed owners, permissions and times.");      \
        struct file *file = __cordon_channel_file(channel);                       \
        mode_t sequential = channel->kind == CHANNEL_SOCKET ? S_IFSOCK : S_IFIFO; \
        __cordon_fill(status, 0, sizeof *status);                                 \
        status->st_mode = (file == NULL ? sequential : S_IFREG) | S_IRUSR | S_IWUSR; \
        status->st_nlink = 1;                                                     \
        status->st_size = file == NULL ? 0 : file->size;                          \
        status->st_blksize = BLOCK_SIZE;                                          \
        status->st_blocks = (status->st_size + SECTOR_SIZE - 1) / SECTOR_SIZE;    \
        return 0;                                                                 \
    }

DEFINE_FSTAT(fstat, struct stat)
DEFINE_FSTAT(fstat64, struct stat64)
