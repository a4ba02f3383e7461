/* The table of file descriptors, and reading and writing through them. */
#include "channel.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

static struct channel channels[128] = {
    {.kind = CHANNEL_CONSOLE, .descriptor = STDIN_FILENO, .flags = O_RDONLY, .input = "stdin"},
    {.kind = CHANNEL_CONSOLE, .descriptor = STDOUT_FILENO, .flags = O_WRONLY},
    {.kind = CHANNEL_CONSOLE, .descriptor = STDERR_FILENO, .flags = O_WRONLY},
};

static struct channel *no_channel(int code) {
    __cordon_fail(code);
    return NULL;
}

struct channel *__cordon_channel_of(int descriptor) {
    if ((unsigned)descriptor >= COUNT_OF(channels) || channels[descriptor].kind == CHANNEL_CLOSED) {
        return no_channel(EBADF);
    }
    return &channels[descriptor];
}

struct channel *__cordon_channel_create(enum channel_kind kind, int flags) {
    for (unsigned descriptor = 0; descriptor < COUNT_OF(channels); descriptor++) {
        struct channel *channel = &channels[descriptor];
        if (channel->kind == CHANNEL_CLOSED) {
            channel->kind = kind;
            channel->descriptor = descriptor;
            channel->flags = flags;
            channel->descriptor_flags = flags & O_CLOEXEC ? FD_CLOEXEC : 0;
            return channel;
        }
    }
    __cordon_give_up(CORDON_BOUNDED, "more than 128 open files");
}

/* The name of an input is concrete, so a file whose path is itself input is just called "file".
 * A replay cannot tell which case it is in, so the choice that opens the file records that too. */
enum opening { OPEN_FAILS = -1, OPEN_UNDER_PATH, OPEN_UNNAMED };

static struct channel *open_file(struct file *file, int flags) {
    if (flags & O_TRUNC) {
        __cordon_file_truncate(file);
    }
    struct channel *channel = __cordon_channel_create(CHANNEL_FILE, flags);
    channel->file = file;
    return channel;
}

static struct channel *open_input(const char *path, int flags, int opening, int is_symbolic_run) {
    char *input =
        opening == OPEN_UNNAMED ? __cordon_join("file", "") : __cordon_join("file:", path);
    if (is_symbolic_run && (flags & O_ACCMODE) == O_RDONLY) {
        /* What was read is forgotten, which errs towards more: reading again gives anything. */
        struct channel *channel = __cordon_channel_create(CHANNEL_INPUT, flags);
        channel->input = input;
        return channel;
    }
    struct file *file = __cordon_file_from_input(path, input);
    __cordon_end_lifetime(input);
    return open_file(file, flags);
}

struct channel *__cordon_channel_open(const char *function, const char *path, int flags) {
    if (LENGTH_OF(path) == 0) {
        return no_channel(ENOENT);
    }
    int opening = __cordon_choose(function, CORDON_SIGNED, OPEN_FAILS, OPEN_UNNAMED);
    int is_symbolic_run = __cordon_is_symbolic(opening);
    if (is_symbolic_run) {
        __cordon_assume(opening !=
                        (__cordon_is_symbolic_text(path) ? OPEN_UNDER_PATH : OPEN_UNNAMED));
    }
    if (opening == OPEN_FAILS) {
        __cordon_fail_outside(flags & O_CREAT ? EACCES : ENOENT);
        return NULL;
    }
    struct file *file = __cordon_file_named(path);
    int is_exclusive = (flags & O_CREAT) && (flags & O_EXCL);
    if (file != NULL && !file->removed) {
        return is_exclusive ? no_channel(EEXIST) : open_file(file, flags);
    }
    if (file != NULL && !(flags & O_CREAT)) {
        return no_channel(ENOENT);
    }
    if (file != NULL || is_exclusive || (flags & O_TRUNC)) {
        return open_file(__cordon_file_create(path), flags);
    }
    return open_input(path, flags, opening, is_symbolic_run);
}

int __cordon_channel_close(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL) {
        return -1;
    }
    if (channel->kind == CHANNEL_INPUT) {
        __cordon_end_lifetime(channel->input);
    } else if (channel->kind == CHANNEL_FILE) {
        __cordon_file_close(channel->file);
    }
    __cordon_fill(channel, 0, sizeof *channel);
    return 0;
}

int __cordon_channel_stream(struct channel *channel) {
    if (!channel->has_stream) {
        channel->has_stream = 1;
        channel->stream = __cordon_open_stream(channel->input);
    }
    return channel->stream;
}

static size_t read_file(struct channel *channel, void *buffer, size_t size, int delimiter) {
    size_t left = EXCESS(channel->file->size, channel->position);
    size_t count = MINIMUM(size, left);
    const char *next = channel->file->bytes + channel->position;
    if (delimiter != NO_DELIMITER) {
        size_t line = __cordon_find(next, NARROW, count, delimiter, delimiter) + 1;
        count = MINIMUM(line, count);
    }
    __cordon_copy(buffer, next, count);
    channel->position += count;
    return count;
}

size_t __cordon_channel_read(struct channel *channel, void *buffer, size_t size, int delimiter) {
    size_t count;
    if (channel->kind == CHANNEL_FILE) {
        count = read_file(channel, buffer, size, delimiter);
    } else if (channel->ended) {
        return 0;
    } else {
        count = __cordon_read(__cordon_channel_stream(channel), buffer, size, delimiter);
    }
    /* The path splits here, so that the flag and the usual counts are concrete. */
    channel->ended = 1;
    if (delimiter == NO_DELIMITER) {
        if (count == size) {
            channel->ended = 0;
            return size;
        }
    } else if (count == 0) {
        return 0;
    } else if ((count == size) | (((unsigned char *)buffer)[count - 1] == delimiter)) {
        channel->ended = 0;
    }
    return count;
}

void __cordon_channel_write(struct channel *channel, const void *bytes, size_t size) {
    if (channel->kind == CHANNEL_CONSOLE) {
        __cordon_write(channel->descriptor, bytes, size);
        return;
    }
    __cordon_observe_bytes(bytes, size);
    if (channel->kind == CHANNEL_FILE) {
        if (channel->flags & O_APPEND) {
            channel->position = channel->file->size;
        }
        __cordon_file_write(channel->file, channel->position, bytes, size);
        channel->position += size;
    }
}

struct file *__cordon_channel_file(struct channel *channel) {
    if (channel->kind == CHANNEL_INPUT) {
        channel->kind = CHANNEL_FILE;
        channel->file = __cordon_file_from_input(NULL, channel->input);
        __cordon_end_lifetime(channel->input);
        channel->input = NULL;
        if (channel->has_stream) {
            channel->position = __cordon_approximate(0, PTRDIFF_MAX);
            __cordon_assume(channel->position <= channel->file->size);
        }
    }
    return channel->file;
}

int64_t __cordon_channel_seek(int descriptor, int64_t offset, int whence) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL) {
        return -1;
    }
    struct file *file = __cordon_channel_file(channel);
    if (file == NULL) {
        return __cordon_fail(ESPIPE);
    }
    if (whence == SEEK_CUR) {
        offset += channel->position;
    } else if (whence == SEEK_END) {
        offset += file->size;
    } else if (whence != SEEK_SET) {
        return __cordon_fail(EINVAL);
    }
    if ((uint64_t)offset > PTRDIFF_MAX) {
        return __cordon_fail(EINVAL);
    }
    channel->position = offset;
    return offset;
}
