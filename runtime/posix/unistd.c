/* POSIX input and output on file descriptors. */
#define _LARGEFILE64_SOURCE
#include "channel.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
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

ssize_t writev(int descriptor, const struct iovec *parts, int count) {
    ssize_t total = 0;
    for (int part = 0; part < count; part++) {
        ssize_t written = write(descriptor, parts[part].iov_base, parts[part].iov_len);
        if (written < 0) {
            return total > 0 ? total : -1;
        }
        total += written;
    }
    return count < 0 ? __cordon_fail(EINVAL) : total;
}

/* A transfer at an offset, after which the position is as before. */
#define DEFINE_POSITIONED(name, transfer, pointer, offset_type)                   \
    ssize_t name(int descriptor, pointer bytes, size_t size, offset_type offset) { \
        int64_t before = __cordon_channel_seek(descriptor, 0, SEEK_CUR);          \
        if (before < 0 || __cordon_channel_seek(descriptor, offset, SEEK_SET) < 0) { \
            return -1;                                                            \
        }                                                                         \
        ssize_t count = transfer(descriptor, bytes, size);                        \
        __cordon_channel_seek(descriptor, before, SEEK_SET);                      \
        return count;                                                             \
    }

DEFINE_POSITIONED(pread, read, void *, off_t)
DEFINE_POSITIONED(pread64, read, void *, off64_t)
DEFINE_POSITIONED(pwrite, write, const void *, off_t)
DEFINE_POSITIONED(pwrite64, write, const void *, off64_t)

int fcntl(int descriptor, int command, ...) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL) {
        return -1;
    }
    if (command == F_GETFD) {
        return channel->descriptor_flags;
    }
    if (command == F_GETFL) {
        return channel->flags & (O_ACCMODE | O_APPEND | O_NONBLOCK);
    }
    if (command != F_SETFD && command != F_SETFL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "fcntl() on anything but flags");
    }
    va_list arguments;
    va_start(arguments, command);
    int flags = va_arg(arguments, int);
    va_end(arguments);
    if (command == F_SETFD) {
        channel->descriptor_flags = flags & FD_CLOEXEC;
        return 0;
    }
    if ((flags & O_NONBLOCK) && channel->kind == CHANNEL_CONSOLE) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a standard stream that does not block");
    }
    channel->flags ^= (channel->flags ^ flags) & (O_APPEND | O_NONBLOCK);
    return 0;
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

#define DEFINE_STAT(name, of_descriptor, type)                                        \
    int name(const char *path, type *status) {                                        \
        struct channel *channel = __cordon_channel_open("stat", path, O_RDONLY);      \
        if (channel == NULL) {                                                        \
            return -1;                                                                \
        }                                                                             \
        __cordon_note("stat() takes every path for a regular file.");                 \
        of_descriptor(channel->descriptor, status);                                   \
        return __cordon_channel_close(channel->descriptor);                           \
    }

DEFINE_STAT(stat, fstat, struct stat)
DEFINE_STAT(lstat, fstat, struct stat)
DEFINE_STAT(stat64, fstat64, struct stat64)
DEFINE_STAT(lstat64, fstat64, struct stat64)
