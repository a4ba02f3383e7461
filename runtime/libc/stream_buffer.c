/* The buffer of a FILE. Output that nobody can see skips it, unless the program gave the buffer. */
#include "exit.h"
#include "stream.h"

#include <errno.h>

enum { USUAL_CAPACITY = 4096 };

static int drain(struct stream *stream, struct channel *channel) {
    size_t pending = stream->pending;
    stream->pending = 0;
    return (!__cordon_is_symbolic(pending) && pending == 0) ||
           __cordon_channel_write(channel, stream->buffer, pending);
}

/* Unlike glibc, this keeps nothing back of a piece that does not fit or that ends a line. */
static void write_bytes(struct stream *stream, struct channel *channel, const void *bytes,
                        size_t size) {
    int is_buffered =
        stream->buffering != _IONBF && (IS_STORED(channel) || stream->is_programs_buffer);
    if (is_buffered && stream->buffer == NULL) {
        stream->capacity = USUAL_CAPACITY;
        stream->buffer = __cordon_allocate(USUAL_CAPACITY, CORDON_LIBRARY);
    }
    if (stream->is_programs_buffer) {
        __cordon_check_access(stream->buffer, stream->capacity, CORDON_WRITE);
    }
    if (is_buffered && size <= stream->capacity - stream->pending &&
        (stream->buffering == _IOFBF || __cordon_find(bytes, NARROW, size, '\n', '\n') == size)) {
        __cordon_observe_bytes(bytes, size);
        __cordon_copy(stream->buffer + stream->pending, bytes, size);
        stream->pending += size;
    } else if (!drain(stream, channel) || !__cordon_channel_write(channel, bytes, size)) {
        stream->head._flags |= _IO_ERR_SEEN;
    }
}

void __cordon_write_text(struct stream *stream, const void *text, size_t unit, size_t length) {
    struct channel *channel = __cordon_stream_channel(stream);
    if (!IS_VISIBLE(stream, channel)) {
        __cordon_observe_bytes(text, length * unit);
    } else if (unit == NARROW) {
        write_bytes(stream, channel, text, length);
    } else {
        for (size_t index = 0; index < length; index++) {
            wchar_t character = ((const wchar_t *)text)[index];
            char byte = SELECT(IS_ASCII(character), character, '?');
            write_bytes(stream, channel, &byte, 1);
        }
    }
}

static int write_out(const char *checked, struct stream *stream) {
    struct channel *channel = __cordon_stream_channel(stream);
    if (channel == NULL) {
        return 0;
    }
    if (__cordon_channel_is_fallible(channel)) {
        if (__cordon_rarely_fails(checked, ENOSPC)) {
            return 0;
        }
        stream->output_may_have_failed |= checked == NULL;
        channel->file->has_unchecked_output |= checked == NULL;
    }
    return drain(stream, channel);
}

int __cordon_stream_flush(const char *checked, struct stream *stream) {
    int has_worked = !stream->has_output || write_out(checked, stream);
    stream->has_output = 0;
    stream->pending = 0;
    if (stream->publish != NULL) {
        has_worked &= stream->publish(stream);
    }
    if (!has_worked) {
        stream->head._flags |= _IO_ERR_SEEN;
    }
    return has_worked;
}

static int flush(const char *checked, FILE *file) {
    if (file == NULL) {
        return __cordon_flush_all(checked == NULL ? NULL : "fflush of all streams") ? 0 : EOF;
    }
    if (checked == NULL || !STREAM(file)->has_output) {
        SKIP_CHOICE("fflush");
    }
    return __cordon_stream_flush(checked, STREAM(file)) ? 0 : EOF;
}

DEFINE_FALLIBLE(int, fflush, (FILE *file), return flush(checked, file))
DEFINE_FALLIBLE(int, fflush_unlocked, (FILE *file), return flush(checked, file))

static void flush_at_exit(void) { __cordon_flush_all(NULL); }

int setvbuf(FILE *file, char *buffer, int mode, size_t size) {
    struct stream *stream = STREAM(file);
    __cordon_stream_flush(NULL, stream);
    if (mode != _IOFBF && mode != _IOLBF && mode != _IONBF) {
        return EOF;
    }
    stream->buffering = mode;
    if (buffer == NULL && mode != _IONBF) {
        return 0;
    }
    if (!stream->is_programs_buffer) {
        __cordon_end_lifetime(stream->buffer);
    }
    stream->is_programs_buffer = mode != _IONBF;
    stream->buffer = mode == _IONBF ? NULL : buffer;
    stream->capacity = mode == _IONBF ? 0 : size;
    __cordon_check_access(stream->buffer, stream->capacity, CORDON_WRITE);
    if (stream->is_programs_buffer) {
        __cordon_flush_at_exit = flush_at_exit;
    }
    return 0;
}

void setbuffer(FILE *file, char *buffer, size_t size) {
    setvbuf(file, buffer, buffer == NULL ? _IONBF : _IOFBF, size);
}

void setbuf(FILE *file, char *buffer) { setbuffer(file, buffer, BUFSIZ); }
void setlinebuf(FILE *file) { setvbuf(file, NULL, _IOLBF, 0); }
