/* POSIX input and output on file descriptors. */
#define _LARGEFILE64_SOURCE
#include "channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

enum { MOST_PARTS = 1024 };

static void use_directly(struct channel *channel) {
    if (channel->is_read_ahead) {
        __cordon_note("A stream reads no further in its file than the program asks.");
    }
}

/* Gives -1 for a failure, zero if the call moves all that it can, and otherwise its short count. */
static ssize_t choose_outcome(const char *function, size_t size, int usual_code) {
    ssize_t chosen = RARELY(function, -1, MINIMUM(size, (size_t)PTRDIFF_MAX) - 1);
    return chosen < 0 ? __cordon_fail_outside(usual_code) : chosen;
}

ssize_t read(int descriptor, void *buffer, size_t size) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || !CAN_READ(channel)) {
        return __cordon_fail(EBADF);
    }
    if (channel->kind == CHANNEL_SOCKET) {
        return recv(descriptor, buffer, size, 0);
    }
    if (channel->file->has_type && channel->file->type == DT_DIR) {
        return __cordon_fail(EISDIR);
    }
    if (size == 0) {
        return 0;
    }
    use_directly(channel);
    if (channel->kind == CHANNEL_PIPE) {
        SKIP_CHOICE("read");
        return __cordon_pipe_read(channel, buffer, size, NO_DELIMITER);
    }
    ssize_t outcome = choose_outcome("read", channel->file->is_outside ? size : 1, EIO);
    return outcome < 0 ? -1 : (ssize_t)__cordon_channel_read_some(channel, buffer, size, outcome);
}

static ssize_t write_bytes(const char *checked, int descriptor, const void *bytes, size_t size) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || !CAN_WRITE(channel)) {
        return __cordon_fail(EBADF);
    }
    if (channel->kind == CHANNEL_SOCKET) {
        return send(descriptor, bytes, size, 0);
    }
    use_directly(channel);
    ssize_t count = size;
    if (channel->kind == CHANNEL_PIPE || size == 0) {
        SKIP_CHOICE("write");
    } else if (checked == NULL) {
        SKIP_CHOICE("write");
        __cordon_disturb_errno();
        channel->file->has_unchecked_output = 1;
    } else {
        ssize_t outcome = choose_outcome(checked, size, ENOSPC);
        if (outcome < 0) {
            return -1;
        }
        count = SELECT(outcome == 0, count, outcome);
    }
    return __cordon_channel_write(channel, bytes, count) ? count : -1;
}

DEFINE_FALLIBLE(ssize_t, write, (int descriptor, const void *bytes, size_t size),
                return write_bytes(checked, descriptor, bytes, size))

off64_t lseek64(int descriptor, off64_t offset, int whence) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL) {
        return -1;
    }
    use_directly(channel);
    return __cordon_channel_seek(channel, offset, whence);
}

off_t lseek(int descriptor, off_t offset, int whence) {
    off64_t position = lseek64(descriptor, offset, whence);
    return position == (off_t)position ? (off_t)position : __cordon_fail(EOVERFLOW);
}

/* A transfer of several parts, which ends at the first that falls short. */
#define DEFINE_GATHERING(name, transfer)                                         \
    ssize_t name(int descriptor, const struct iovec *parts, int count) {         \
        if ((unsigned)count > MOST_PARTS) {                                      \
            return __cordon_fail(EINVAL);                                        \
        }                                                                        \
        __cordon_observe_bytes(parts, count * sizeof *parts);                    \
        ssize_t total = 0;                                                       \
        for (const struct iovec *part = parts; part != parts + count; part++) {  \
            ssize_t moved = transfer(descriptor, part->iov_base, part->iov_len); \
            if (moved < 0) {                                                     \
                return total > 0 ? total : -1;                                   \
            }                                                                    \
            total += moved;                                                      \
            if ((size_t)moved < part->iov_len) {                                 \
                break;                                                           \
            }                                                                    \
        }                                                                        \
        return total;                                                            \
    }

DEFINE_GATHERING(readv, read)
DEFINE_GATHERING(writev, write)

/* A transfer at an offset, after which the position is as before. */
#define DEFINE_POSITIONED(name, transfer, pointer, offset_type)                    \
    ssize_t name(int descriptor, pointer bytes, size_t size, offset_type offset) { \
        off64_t before = lseek64(descriptor, 0, SEEK_CUR);                         \
        if (before < 0 || lseek64(descriptor, offset, SEEK_SET) < 0) {             \
            return -1;                                                             \
        }                                                                          \
        ssize_t count = transfer(descriptor, bytes, size);                         \
        lseek64(descriptor, before, SEEK_SET);                                     \
        return count;                                                              \
    }

DEFINE_POSITIONED(pread, read, void *, off_t)
DEFINE_POSITIONED(pread64, read, void *, off64_t)
DEFINE_POSITIONED(pwrite, write, const void *, off_t)
DEFINE_POSITIONED(pwrite64, write, const void *, off64_t)

static int synchronise(const char *checked, int descriptor) {
    return __cordon_channel_of(descriptor) == NULL ? -1 : -__cordon_rarely_fails(checked, EIO);
}

DEFINE_FALLIBLE(int, fsync, (int descriptor), return synchronise(checked, descriptor))
DEFINE_FALLIBLE(int, fdatasync, (int descriptor), return synchronise(checked, descriptor))

void sync(void) {}

static int resize(struct file *file, off64_t size) {
    if ((uint64_t)size > PTRDIFF_MAX / 4) {
        return __cordon_fail(size < 0 ? EINVAL : EFBIG);
    }
    if (__cordon_file_type(file) != DT_REG) {
        return __cordon_fail(EINVAL);
    }
    __cordon_file_resize(file, size);
    return 0;
}

int ftruncate64(int descriptor, off64_t size) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || __cordon_rarely_fails("ftruncate", EIO)) {
        return -1;
    }
    return CAN_WRITE(channel) ? resize(channel->file, size) : __cordon_fail(EINVAL);
}

int truncate64(const char *path, off64_t size) {
    struct file *file = __cordon_file_find("truncate", path);
    return file == NULL ? -1 : resize(file, size);
}

int ftruncate(int descriptor, off_t size) { return ftruncate64(descriptor, size); }
int truncate(const char *path, off_t size) { return truncate64(path, size); }
