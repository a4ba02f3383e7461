/* Reading through a FILE, and its indicators of the end and of an error. */
#include "stream.h"

#include <errno.h>

struct channel *__cordon_stream_channel(struct stream *stream) {
    return stream->memory != NULL ? stream->memory : __cordon_channel_of(stream->head._fileno);
}

/* The first operation gives a stream its orientation; one of the other unit fails (C17 7.21.2). */
static struct channel *begin(struct stream *stream, size_t unit, int forbidden_access) {
    if (stream->unit == 0) {
        stream->unit = unit;
    } else if (stream->unit != unit) {
        return NULL;
    }
    struct channel *channel =
        stream->memory != NULL ? stream->memory : __cordon_channel_of(stream->head._fileno);
    if (channel == NULL || (channel->flags & O_ACCMODE) == forbidden_access ||
        stream->access == forbidden_access + 1) {
        stream->head._flags |= _IO_ERR_SEEN;
        __cordon_fail(EBADF);
        return NULL;
    }
    return channel;
}

struct channel *__cordon_begin_reading(FILE *file, size_t unit) {
    struct stream *stream = STREAM(file);
    struct channel *channel = begin(stream, unit, O_WRONLY);
    if (channel != NULL && stream->has_output) {
        __cordon_stream_flush(NULL, stream);
    }
    if (channel != NULL && stream->is_programs_buffer) {
        __cordon_check_access(stream->buffer, stream->capacity, CORDON_WRITE);
    }
    return channel;
}

struct channel *__cordon_begin_writing(const char *checked, FILE *file, size_t unit) {
    struct stream *stream = STREAM(file);
    struct channel *channel = begin(stream, unit, O_RDONLY);
    if (channel == NULL) {
        return NULL;
    }
    /* Most calls would only set these flags again. */
    if (checked == NULL && (stream->has_output & stream->output_may_have_failed)) {
        __cordon_disturb_errno();
        return channel;
    }
    stream->has_output = 1;
    if (__cordon_channel_is_fallible(channel)) {
        stream->output_may_have_failed |= checked == NULL;
        if (__cordon_rarely_fails(checked, ENOSPC)) {
            file->_flags |= _IO_ERR_SEEN;
            return NULL;
        }
    }
    return channel;
}

static void break_stream(struct stream *stream, int usual_code) {
    stream->head._flags = (stream->head._flags & ~_IO_EOF_SEEN) | _IO_ERR_SEEN;
    stream->is_broken = 1;
    __cordon_fail_outside(usual_code);
}

/* Input of unknown size may end anywhere, so an error looks like its end until the program asks. */
void __cordon_stream_meet_end(struct stream *stream) {
    struct channel *channel = __cordon_stream_channel(stream);
    stream->head._flags |= _IO_EOF_SEEN;
    if (!(channel->kind == CHANNEL_FILE && channel->file->is_measured) &&
        __cordon_channel_is_fallible(channel)) {
        stream->end_may_be_error = 1;
        __cordon_disturb_errno();
    }
}

int __cordon_reading_has_failed(struct stream *stream) {
    if (stream->end_may_be_error) {
        stream->end_may_be_error = 0;
        if (RARELY("end of input is an error", 0, 1)) {
            break_stream(stream, EIO);
        }
    }
    return stream->is_broken;
}

/* Where the size is known, an error can come before the end. A block may then be read in part. */
static size_t read_measured(struct stream *stream, struct channel *channel, void *buffer,
                            size_t size, int delimiter) {
    channel->is_read_ahead = 1;
    size_t most = delimiter == NO_DELIMITER ? MINIMUM(size, (size_t)PTRDIFF_MAX) : 1;
    size_t failing_byte =
        __cordon_channel_is_fallible(channel) ? RARELY("read error at byte", 0, most) : 0;
    if (failing_byte == 0) {
        return __cordon_channel_read(channel, buffer, size, delimiter);
    }
    size_t count = failing_byte - 1;
    if (count != 0) {
        count = __cordon_channel_read(channel, buffer, count, NO_DELIMITER);
    }
    channel->ended = 0;
    break_stream(stream, EIO);
    return count;
}

/* A stream waits for more where a pipe gives less than it was asked for. */
static size_t read_pipe(struct channel *channel, unsigned char *bytes, size_t size, int delimiter) {
    size_t count = 0;
    do {
        count += __cordon_channel_read(channel, bytes + count, size - count, delimiter);
    } while (!channel->ended && count < size && bytes[count - 1] != delimiter);
    return count;
}

size_t __cordon_stream_read(FILE *file, size_t unit, void *buffer, size_t size, int delimiter) {
    struct stream *stream = STREAM(file);
    struct channel *channel = __cordon_begin_reading(file, unit);
    if (channel == NULL || size == 0) {
        return 0;
    }
    if (stream->owes_look_ahead) {
        stream->owes_look_ahead = 0;
    }
    unsigned char *bytes = buffer;
    size_t taken = 0;
    while (stream->pushed_count > 0) {
        unsigned char byte = stream->pushed[--stream->pushed_count];
        stream->pushed[stream->pushed_count] = 0;
        bytes[taken++] = byte;
        if (taken == size || byte == delimiter) {
            return taken;
        }
    }
    if ((file->_flags & _IO_EOF_SEEN) || stream->is_broken) {
        return taken;
    }
    if (channel->file->has_type && channel->file->type == DT_DIR) {
        break_stream(stream, EISDIR);
        return taken;
    }
    if (channel->kind == CHANNEL_FILE && channel->file->is_measured) {
        taken += read_measured(stream, channel, bytes + taken, size - taken, delimiter);
    } else if (channel->kind == CHANNEL_PIPE) {
        taken += read_pipe(channel, bytes + taken, size - taken, delimiter);
    } else {
        taken += __cordon_channel_read(channel, bytes + taken, size - taken, delimiter);
    }
    if (channel->ended) {
        if (channel->flags & O_NONBLOCK) {
            __cordon_give_up(CORDON_UNSUPPORTED, "a stream on a descriptor that does not block");
        }
        __cordon_stream_meet_end(stream);
    }
    return taken;
}

int __cordon_stream_next(FILE *file, size_t unit) {
    unsigned char byte;
    return __cordon_stream_read(file, unit, &byte, 1, NO_DELIMITER) == 0 ? EOF : byte;
}

void __cordon_stream_push(FILE *file, unsigned char byte) {
    struct stream *stream = STREAM(file);
    if (stream->pushed_count == sizeof stream->pushed) {
        __cordon_give_up(CORDON_BOUNDED, "more than 8 characters pushed back");
    }
    stream->pushed[stream->pushed_count++] = byte;
    file->_flags &= ~_IO_EOF_SEEN;
    stream->owes_look_ahead = 0;
}

static void decide_end(FILE *file) {
    if (STREAM(file)->owes_look_ahead) {
        int next = __cordon_stream_next(file, STREAM(file)->unit);
        if (next != EOF) {
            __cordon_stream_push(file, next);
        }
    }
    __cordon_reading_has_failed(STREAM(file));
}

int feof(FILE *file) {
    decide_end(file);
    return (file->_flags & _IO_EOF_SEEN) != 0;
}

int ferror(FILE *file) {
    decide_end(file);
    if (STREAM(file)->output_may_have_failed) {
        STREAM(file)->output_may_have_failed = 0;
        if (__cordon_rarely_fails("unchecked output", ENOSPC)) {
            file->_flags |= _IO_ERR_SEEN;
        }
    }
    return (file->_flags & _IO_ERR_SEEN) != 0;
}

void clearerr(FILE *file) {
    struct stream *stream = STREAM(file);
    file->_flags &= ~(_IO_EOF_SEEN | _IO_ERR_SEEN);
    stream->owes_look_ahead = stream->is_broken = 0;
    stream->end_may_be_error = stream->output_may_have_failed = 0;
}
