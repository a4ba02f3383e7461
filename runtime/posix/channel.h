/* What a file descriptor stands for. */
#ifndef CORDON_CHANNEL_H
#define CORDON_CHANNEL_H

#include "file.h"

#include <fcntl.h>

enum { NO_DELIMITER = -1 };

enum channel_kind {
    CHANNEL_CLOSED,
    CHANNEL_CONSOLE,
    CHANNEL_SOCKET,
    /* A file that is only read, from start to end. It needs no position, so that paths which have
     * read different amounts can meet again. The first seek makes it a CHANNEL_FILE. */
    CHANNEL_INPUT,
    CHANNEL_FILE
};

struct channel {
    enum channel_kind kind;
    int descriptor;
    int flags; /* those of open() */
    int descriptor_flags;
    int ended; /* the last read met the end */

    char *input; /* the name of the input stream */
    int has_stream;
    int stream;
    int has_datagrams;

    struct file *file;
    size_t position;
};

#define CAN_READ(channel) (((channel)->flags & O_ACCMODE) != O_WRONLY)
#define CAN_WRITE(channel) (((channel)->flags & O_ACCMODE) != O_RDONLY)

/* Functions that return a channel give null, and set errno, where they fail. */
struct channel *__cordon_channel_of(int descriptor);
struct channel *__cordon_channel_open(const char *function, const char *path, int flags);
/* A channel with the lowest free descriptor. */
struct channel *__cordon_channel_create(enum channel_kind kind, int flags);
int __cordon_channel_close(int descriptor);

/* The handle of the input stream behind a channel that is no CHANNEL_FILE. */
int __cordon_channel_stream(struct channel *channel);
/* Reads as __cordon_read does, at least one byte unless the channel ends. The size is not zero. */
size_t __cordon_channel_read(struct channel *channel, void *buffer, size_t size, int delimiter);
void __cordon_channel_write(struct channel *channel, const void *bytes, size_t size);
/* lseek(). */
int64_t __cordon_channel_seek(int descriptor, int64_t offset, int whence);
/* The contents of a CHANNEL_INPUT or CHANNEL_FILE, and otherwise null. */
struct file *__cordon_channel_file(struct channel *channel);

#endif
