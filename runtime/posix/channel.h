/* What a file descriptor stands for: POSIX's open file description. */
#ifndef CORDON_CHANNEL_H
#define CORDON_CHANNEL_H

#include "file.h"

#include <fcntl.h>

enum { NO_DELIMITER = -1 };

enum channel_kind {
    /* Reads give input, from start to end, and nobody in the run sees what is written. It needs no
     * position, so that paths which have read different amounts can meet again. The first seek in
     * a regular file makes it a CHANNEL_FILE. */
    CHANNEL_SEQUENTIAL,
    CHANNEL_SOCKET,
    CHANNEL_FILE,
    CHANNEL_PIPE /* both ends belong to the program */
};

enum reliability { FALLIBLE, INFALLIBLE, ASSUMED_INFALLIBLE };

struct channel {
    enum channel_kind kind;
    int users;
    int flags;   /* those of open() */
    int console; /* 1 or 2 for what was standard output or standard error at the start */
    enum reliability reliability;
    struct file *file;
    size_t position;
    int is_read_ahead; /* a stream has read from it, and a real one would have read further */

    int ended; /* the last read met the end */
    int is_resumed;
    int has_stream;
    int stream;

    int family; /* of a socket */
    int socket_type;

    struct pipe *source;
    struct pipe *sink;
};

#define CAN_READ(channel) (((channel)->flags & O_ACCMODE) != O_WRONLY)
#define CAN_WRITE(channel) (((channel)->flags & O_ACCMODE) != O_RDONLY)
/* Whether the run itself keeps the bytes. */
#define IS_STORED(channel) ((channel)->kind >= CHANNEL_FILE)

/* Functions that return a channel give null, and set errno, where they fail. */

/* ---- descriptors.c ---- */

struct channel *__cordon_channel_of(int descriptor);
/* The lowest free descriptor, which now stands for the channel. A null channel gives -1. */
int __cordon_descriptor_for(struct channel *channel, int closes_on_exec);
/* The same for a descriptor that only a stream sees, until __cordon_descriptor_reveal. */
int __cordon_descriptor_hidden(struct channel *channel, int closes_on_exec);
int __cordon_descriptor_reveal(int descriptor);
int __cordon_descriptor_close(int descriptor);

/* ---- open.c ---- */

struct channel *__cordon_channel_open(const char *function, const char *path, int flags);
/* The file for a call that only looks at a path, or null with errno set. */
struct file *__cordon_file_find(const char *function, const char *path);

/* ---- channel.c ---- */

struct channel *__cordon_channel_create(enum channel_kind kind, struct file *file, int flags);
/* Gives up a use, or ends a channel that has had none. */
void __cordon_channel_release(struct channel *channel);
/* Whether reading and writing can fail. */
int __cordon_channel_is_fallible(const struct channel *channel);
/* The handle of the input stream behind a channel that is not stored. */
int __cordon_channel_stream(struct channel *channel);
/* Reads as __cordon_read does, at least one byte unless the channel ends. The size is not zero. */
size_t __cordon_channel_read(struct channel *channel, void *buffer, size_t size, int delimiter);
/* Reads as read() does. A limit other than zero makes it fall short without the input ending. */
size_t __cordon_channel_read_some(struct channel *channel, void *buffer, size_t size, size_t limit);
/* Writes all of the bytes, or none and sets errno, and says which. */
int __cordon_channel_write(struct channel *channel, const void *bytes, size_t size);
/* Makes a channel read the bytes of its file, whose size the program has learnt. */
void __cordon_channel_catch_up(struct channel *channel);
/* lseek(). */
int64_t __cordon_channel_seek(struct channel *channel, int64_t offset, int whence);

/* ---- pipe.c ---- */

/* Gives -1 and sets errno if the pipe is empty and does not block. */
ptrdiff_t __cordon_pipe_read(struct channel *channel, void *buffer, size_t size, int delimiter);
int __cordon_pipe_write(struct channel *channel, const void *bytes, size_t size);
size_t __cordon_pipe_unread(const struct channel *channel);
/* Whether nobody is left to write to it. */
int __cordon_pipe_is_hung_up(const struct channel *channel);
/* What poll() could report. */
int __cordon_pipe_events(const struct channel *channel);
void __cordon_pipe_close(struct channel *channel);

#endif
