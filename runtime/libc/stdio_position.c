/* The position of a stream. */
#define _LARGEFILE64_SOURCE
#include "stream.h"

#include <errno.h>

static int seek(const char *checked, FILE *file, off64_t offset, int whence) {
    struct stream *stream = STREAM(file);
    if (whence == SEEK_CUR) {
        offset -= stream->pushed_count;
    }
    struct channel *channel = __cordon_stream_channel(stream);
    if (channel == NULL || !__cordon_stream_flush(checked, stream) ||
        __cordon_channel_seek(channel, offset, whence) < 0) {
        return -1;
    }
    file->_flags &= ~_IO_EOF_SEEN;
    channel->is_read_ahead = stream->owes_look_ahead = stream->is_broken = 0;
    stream->pushed_count = 0;
    __cordon_fill(stream->pushed, 0, sizeof stream->pushed);
    if (stream->end_may_be_error) {
        /* The indicator of an error outlasts the seek, and is as open as that of output. */
        stream->end_may_be_error = 0;
        stream->output_may_have_failed = 1;
    }
    return 0;
}

#define DEFINE_SEEK(name, type)                                       \
    DEFINE_FALLIBLE(int, name, (FILE *file, type offset, int whence), \
                    return seek(checked, file, offset, whence))

DEFINE_SEEK(fseek, long)
DEFINE_SEEK(fseeko, off_t)
DEFINE_SEEK(fseeko64, off64_t)

off64_t ftello64(FILE *file) {
    struct stream *stream = STREAM(file);
    struct channel *channel = __cordon_stream_channel(stream);
    if (channel == NULL) {
        return -1;
    }
    int appends = stream->has_output && (channel->flags & O_APPEND);
    off64_t position = __cordon_channel_seek(channel, 0, appends ? SEEK_END : SEEK_CUR);
    return position < 0 ? -1 : position + (off64_t)stream->pending - (off64_t)stream->pushed_count;
}

long ftell(FILE *file) {
    off64_t position = ftello64(file);
    return position == (long)position ? (long)position : __cordon_fail(EOVERFLOW);
}

off_t ftello(FILE *file) { return ftell(file); }

void rewind(FILE *file) {
    seek(NULL, file, 0, SEEK_SET);
    clearerr(file);
}

#define DEFINE_POSITIONS(get, set, type)                    \
    int get(FILE *file, type *position) {                   \
        *position = (type){.__pos = ftello64(file)};        \
        return position->__pos < 0 ? -1 : 0;                \
    }                                                       \
    int set(FILE *file, const type *position) {             \
        return seek(#set, file, position->__pos, SEEK_SET); \
    }

DEFINE_POSITIONS(fgetpos, fsetpos, fpos_t)
DEFINE_POSITIONS(fgetpos64, fsetpos64, fpos64_t)
