/* What a FILE is. */
#ifndef CORDON_STREAM_H
#define CORDON_STREAM_H

#include "posix/channel.h"

#include <stdio.h>

struct stream {
    /* glibc's header shows these members. The descriptor and the indicators of the end and of an
     * error are kept in them, and the pointers to a buffer stay null. */
    FILE head;
    struct stream *older;
    struct channel *memory; /* in place of a descriptor */
    int access;             /* O_RDONLY or O_WRONLY plus one, if narrower than the channel's */
    size_t unit;            /* the orientation: NARROW, WIDE, or zero for none yet */

    /* A short cut stood for scanf's look at the next character, which may have met the end. */
    int owes_look_ahead;
    size_t pushed_count;
    unsigned char pushed[8];

    /* A failure that the program has not asked about is chosen only when it does. */
    int end_may_be_error;
    int output_may_have_failed;
    int is_broken; /* reading has failed, and fails until clearerr() */

    int has_output; /* since the last flush */
    int buffering;  /* _IOFBF, _IOLBF or _IONBF */
    char *buffer;
    size_t capacity;
    size_t pending;
    int is_programs_buffer;

    /* For a stream in memory: shows the program what was written, and says whether that fits. */
    int (*publish)(struct stream *stream);
    char **published_text;
    size_t *published_length;
    char *area;
    size_t area_size;
};

#define STREAM(file) ((struct stream *)(file))

/* ---- stdio_open.c ---- */

/* The flags of open() for a mode of fopen(), or -1. */
int __cordon_flags_of_mode(const char *mode);
struct stream *__cordon_stream_create(int descriptor);
int __cordon_flush_all(const char *checked);

/* ---- stream.c ---- */

/* Null, with errno set, if the descriptor is closed. */
struct channel *__cordon_stream_channel(struct stream *stream);
/* The channel for input or output of that unit, or null if the stream refuses it or fails. */
struct channel *__cordon_begin_reading(FILE *file, size_t unit);
struct channel *__cordon_begin_writing(const char *checked, FILE *file, size_t unit);

/* Reads as __cordon_read does, what was pushed back first. */
size_t __cordon_stream_read(FILE *file, size_t unit, void *buffer, size_t size, int delimiter);
/* The next byte, or EOF. */
int __cordon_stream_next(FILE *file, size_t unit);
void __cordon_stream_push(FILE *file, unsigned char byte);
/* Records that a read found no more. */
void __cordon_stream_meet_end(struct stream *stream);
/* Decides whether that was the end or an error. */
int __cordon_reading_has_failed(struct stream *stream);

/* ---- stream_buffer.c ---- */

/* Writes characters of that unit to a stream for which writing has begun. */
void __cordon_write_text(struct stream *stream, const void *text, size_t unit, size_t length);
/* Writes out the buffer, and says whether that worked. It may fail if `checked` is not null. */
int __cordon_stream_flush(const char *checked, struct stream *stream);

/* Whether anybody can see what is written, so that it has to be formatted. */
#define IS_VISIBLE(stream, channel)                        \
    (IS_STORED(channel) || (stream)->is_programs_buffer || \
     __cordon_setting(CORDON_OUTPUT_IS_REAL))

#endif
