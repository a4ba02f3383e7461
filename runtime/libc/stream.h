/* What a FILE is. Nothing is buffered: each call goes straight to the channel. */
#ifndef CORDON_STREAM_H
#define CORDON_STREAM_H

#include "posix/channel.h"

#include <stdio.h>

struct stream {
    int descriptor;
    int at_end;
    int has_error;
    size_t unit; /* the orientation: NARROW, WIDE, or zero for none yet */
    /* A short cut stood for scanf's look at the next character, which may have met the end. */
    int owes_look_ahead;
    size_t pushed_count;
    unsigned char pushed[8];
};

#define STREAM(file) ((struct stream *)(file))

/* The channel for input or output of that unit, or null if the stream refuses it. */
struct channel *__cordon_begin_reading(FILE *file, size_t unit);
struct channel *__cordon_begin_writing(FILE *file, size_t unit);

/* Reads as __cordon_read does, what was pushed back first. */
size_t __cordon_stream_read(FILE *file, size_t unit, void *buffer, size_t size, int delimiter);
/* The next byte, or EOF. */
int __cordon_stream_next(FILE *file, size_t unit);
void __cordon_stream_push(FILE *file, unsigned char byte);

/* Writes characters of that unit. */
void __cordon_write_text(struct channel *channel, const void *text, size_t unit, size_t length);
/* Whether anybody can see what is written, so that it has to be formatted. */
#define IS_VISIBLE(channel) \
    ((channel)->kind == CHANNEL_FILE || __cordon_setting(CORDON_OUTPUT_IS_REAL))

#endif
