/* Reading, writing and seeking through a channel. Whether a call fails is its caller's choice. */
#include "channel.h"

#include <errno.h>
#include <unistd.h>

struct channel *__cordon_channel_create(enum channel_kind kind, struct file *file, int flags) {
    struct channel *channel = __cordon_allocate(sizeof *channel, CORDON_LIBRARY);
    channel->kind = kind;
    channel->flags = flags;
    channel->file = file;
    file->users++;
    return channel;
}

void __cordon_channel_release(struct channel *channel) {
    channel->users -= channel->users > 0;
    if (channel->users == 0) {
        if (channel->kind == CHANNEL_PIPE) {
            __cordon_pipe_close(channel);
        }
        __cordon_file_release(channel->file);
        __cordon_end_lifetime(channel);
    }
}

int __cordon_channel_is_fallible(const struct channel *channel) {
    if (channel->reliability == ASSUMED_INFALLIBLE) {
        __cordon_note("Input and output through Ada's file packages do not fail.");
    }
    return channel->reliability == FALLIBLE;
}

int __cordon_channel_stream(struct channel *channel) {
    if (!channel->has_stream) {
        const char *input = channel->file->input;
        channel->has_stream = 1;
        channel->stream = __cordon_open_stream(input != NULL ? input : "more input");
    }
    return channel->stream;
}

static size_t read_file(struct channel *channel, void *buffer, size_t size, int delimiter) {
    __cordon_file_rely_on(channel->file);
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

/* The end is not final: a user may type on, a pipe may get a new writer, and a file may grow. */
static int resumes(struct channel *channel) {
    if (channel->kind == CHANNEL_SOCKET || !__cordon_channel_is_fallible(channel) ||
        RARELY("input after its end", 0, 1) == 0) {
        return 0;
    }
    if (!channel->is_resumed) {
        channel->kind = CHANNEL_SEQUENTIAL;
        channel->is_resumed = channel->has_stream = 1;
        channel->stream = __cordon_open_stream("more input");
    }
    return 1;
}

/* Records a read that did not meet the end. The fuzzer pays more for a store than for a test. */
static void goes_on(struct channel *channel) {
    if (channel->ended | !channel->file->is_no_folder) {
        channel->ended = 0;
        channel->file->is_no_folder = 1;
    }
}

size_t __cordon_channel_read(struct channel *channel, void *buffer, size_t size, int delimiter) {
    if (channel->kind == CHANNEL_PIPE) {
        ptrdiff_t count = __cordon_pipe_read(channel, buffer, size, delimiter);
        if (count < 0) {
            __cordon_give_up(CORDON_UNSUPPORTED, "a stream on an empty pipe that does not block");
        }
        return count;
    }
    int is_of_known_size = channel->kind == CHANNEL_FILE && channel->file->is_measured;
    if (channel->ended && !is_of_known_size && !resumes(channel)) {
        return 0;
    }
    size_t count = channel->kind == CHANNEL_FILE
                       ? read_file(channel, buffer, size, delimiter)
                       : __cordon_read(__cordon_channel_stream(channel), buffer, size, delimiter);
    /* The path splits here, so that the flag and the usual counts are concrete. */
    if (delimiter == NO_DELIMITER) {
        if (count == size) {
            goes_on(channel);
            return size;
        }
    } else if (count == 0) {
        channel->ended = 1;
        return 0;
    } else if ((count == size) | (((unsigned char *)buffer)[count - 1] == delimiter)) {
        goes_on(channel);
        return count;
    }
    channel->ended = 1;
    return count;
}

/* A symbolic read gives any count by itself, so there the limit only records it for the replay. */
size_t __cordon_channel_read_some(struct channel *channel, void *buffer, size_t size,
                                  size_t limit) {
    if (channel->kind != CHANNEL_SEQUENTIAL || !IS_SYMBOLIC_RUN()) {
        return __cordon_channel_read(channel, buffer, SELECT(limit == 0, size, limit),
                                     NO_DELIMITER);
    }
    if (channel->ended && !resumes(channel)) {
        return 0;
    }
    size_t count = __cordon_read(__cordon_channel_stream(channel), buffer, size, NO_DELIMITER);
    __cordon_assume(limit == SELECT(count == size, 0, count));
    if (count == 0) {
        channel->ended = 1;
        return 0;
    }
    goes_on(channel);
    return !__cordon_is_symbolic(size) && size == 1 ? 1 : count;
}

int __cordon_channel_write(struct channel *channel, const void *bytes, size_t size) {
    if (channel->console != 0) {
        __cordon_write(channel->console, bytes, size);
        return 1;
    }
    __cordon_observe_bytes(bytes, size);
    if (channel->kind == CHANNEL_PIPE) {
        return __cordon_pipe_write(channel, bytes, size);
    }
    if (channel->kind == CHANNEL_FILE) {
        if (channel->flags & O_APPEND) {
            channel->position = channel->file->size;
        }
        __cordon_file_write(channel->file, channel->position, bytes, size);
        channel->position += size;
    }
    return 1;
}

/* What a sequential channel has read is forgotten, which errs towards more: the file may hold
 * anything, and the position may be anywhere in it. */
static void store(struct channel *channel) {
    struct file *file = channel->file;
    channel->kind = CHANNEL_FILE;
    __cordon_file_load(file);
    if (channel->has_stream && file->is_inherited) {
        channel->position = __cordon_choose("position", CORDON_UNSIGNED, 0, file->size);
    } else if (channel->has_stream) {
        channel->position = __cordon_approximate(0, PTRDIFF_MAX);
        __cordon_assume(channel->position <= file->size);
    }
}

void __cordon_channel_catch_up(struct channel *channel) {
    if (channel->kind == CHANNEL_SEQUENTIAL && channel->file->is_outside && !CAN_WRITE(channel) &&
        !channel->is_resumed) {
        store(channel);
    }
}

/* As in ext4, a folder ends at the largest offset. A device other than a terminal stays at zero. */
static int64_t seek_irregular(struct channel *channel, int64_t offset, int whence) {
    int type = __cordon_file_type(channel->file);
    if (type == DT_DIR) {
        int64_t position = channel->position == PTRDIFF_MAX ? INT64_MAX : channel->position;
        position = whence == SEEK_END ? INT64_MAX : whence == SEEK_SET ? offset : position;
        channel->position = position == INT64_MAX ? PTRDIFF_MAX : position;
        return position < 0 ? __cordon_fail(EINVAL) : position;
    }
    return type == DT_CHR && !__cordon_file_is_terminal(channel->file) ? 0 : __cordon_fail(ESPIPE);
}

int64_t __cordon_channel_seek(struct channel *channel, int64_t offset, int whence) {
    if (whence != SEEK_SET && whence != SEEK_CUR && whence != SEEK_END) {
        return __cordon_fail(EINVAL);
    }
    if (!__cordon_file_is_seekable(channel->file)) {
        return seek_irregular(channel, offset, whence);
    }
    if (channel->kind != CHANNEL_FILE && CAN_WRITE(channel)) {
        /* Nothing is known of the file behind inherited output. */
        offset = whence == SEEK_SET ? offset : RARELY("position of output", 0, INT32_MAX);
        return offset < 0 ? __cordon_fail(EINVAL) : offset;
    }
    if (channel->kind != CHANNEL_FILE) {
        store(channel);
    }
    size_t size = __cordon_file_measure(channel->file);
    offset += whence == SEEK_CUR ? channel->position : whence == SEEK_END ? size : 0;
    if ((uint64_t)offset > PTRDIFF_MAX) {
        return __cordon_fail(EINVAL);
    }
    channel->position = offset;
    channel->ended = 0;
    return offset;
}
