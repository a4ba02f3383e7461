/* Moving characters through a FILE. */
#include "stream.h"

#include <errno.h>

/* The first operation gives a stream its orientation; one of the other unit fails (C17 7.21.2). */
static struct channel *begin(struct stream *stream, size_t unit, int forbidden_access) {
    if (stream->unit == 0) {
        stream->unit = unit;
    } else if (stream->unit != unit) {
        return NULL;
    }
    struct channel *channel = __cordon_channel_of(stream->descriptor);
    if (channel == NULL || (channel->flags & O_ACCMODE) == forbidden_access) {
        stream->has_error = 1;
        __cordon_fail(EBADF);
        return NULL;
    }
    return channel;
}

struct channel *__cordon_begin_reading(FILE *file, size_t unit) {
    return begin(STREAM(file), unit, O_WRONLY);
}

struct channel *__cordon_begin_writing(FILE *file, size_t unit) {
    return begin(STREAM(file), unit, O_RDONLY);
}

size_t __cordon_stream_read(FILE *file, size_t unit, void *buffer, size_t size, int delimiter) {
    struct stream *stream = STREAM(file);
    struct channel *channel = begin(stream, unit, O_WRONLY);
    if (channel == NULL || size == 0) {
        return 0;
    }
    stream->owes_look_ahead = 0;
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
    if (!stream->at_end) {
        taken += __cordon_channel_read(channel, bytes + taken, size - taken, delimiter);
        stream->at_end = channel->ended;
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
    stream->at_end = 0;
    stream->owes_look_ahead = 0;
}

void __cordon_write_text(struct channel *channel, const void *text, size_t unit, size_t length) {
    if (unit == NARROW) {
        __cordon_channel_write(channel, text, length);
    } else if (!IS_VISIBLE(channel)) {
        __cordon_observe_bytes(text, length * WIDE);
    } else {
        for (size_t index = 0; index < length; index++) {
            wchar_t character = ((const wchar_t *)text)[index];
            char byte = SELECT(IS_ASCII(character), character, '?');
            __cordon_channel_write(channel, &byte, 1);
        }
    }
}
