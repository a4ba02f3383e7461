/* Streams in the program's memory, which have no descriptor and do not fail by chance. */
#include "stream.h"

#include <errno.h>
#include <stdlib.h>

static struct stream *create_stream(int access) {
    struct stream *stream = __cordon_stream_create(-1);
    stream->memory = __cordon_channel_create(CHANNEL_FILE, __cordon_file_create(DT_REG), access);
    stream->memory->reliability = INFALLIBLE;
    return stream;
}

/* The text gets a terminator, even at the cost of its last character. */
static int publish_in_area(struct stream *stream) {
    const struct file *file = stream->memory->file;
    if (file->size != 0 && stream->area_size != 0) {
        size_t length = MINIMUM(file->size, stream->area_size - 1);
        __cordon_copy(stream->area, file->bytes, length);
        stream->area[length] = '\0';
    }
    return file->size <= stream->area_size || __cordon_fail(ENOSPC) == 0;
}

FILE *fmemopen(void *bytes, size_t size, const char *mode) {
    int flags = __cordon_flags_of_mode(mode);
    if (flags < 0) {
        return NULL;
    }
    if (bytes == NULL || (flags != O_RDONLY && flags != (O_WRONLY | O_CREAT | O_TRUNC))) {
        __cordon_give_up(CORDON_UNSUPPORTED, "fmemopen() for appending or updating");
    }
    struct stream *stream = create_stream(flags & O_ACCMODE);
    if (flags == O_RDONLY) {
        stream->memory->file->bytes = bytes;
        stream->memory->file->size = size;
    } else {
        stream->area = bytes;
        stream->area_size = size;
        stream->publish = publish_in_area;
    }
    return &stream->head;
}

/* The block may move at each flush that makes it grow. */
static int publish_in_block(struct stream *stream) {
    const struct file *file = stream->memory->file;
    if (file->size >= stream->area_size) {
        char *grown = realloc(stream->area, file->size + 1);
        if (grown == NULL) {
            return 0;
        }
        stream->area = grown;
        stream->area_size = file->size + 1;
    }
    __cordon_copy(stream->area, file->bytes, file->size);
    stream->area[file->size] = '\0';
    *stream->published_text = stream->area;
    *stream->published_length = MINIMUM(stream->memory->position, file->size);
    return 1;
}

FILE *open_memstream(char **text, size_t *length) {
    char *block = malloc(1);
    if (block == NULL) {
        return NULL;
    }
    struct stream *stream = create_stream(O_WRONLY);
    stream->area = block;
    stream->area_size = 1;
    stream->published_text = text;
    stream->published_length = length;
    stream->publish = publish_in_block;
    return &stream->head;
}
