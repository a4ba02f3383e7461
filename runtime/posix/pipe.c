/* Pipes and pairs of sockets whose two ends belong to the program. */
#define _GNU_SOURCE
#include "channel.h"
#include "threads/threads_model.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PIPE_BYTES = 1 << 16 };

struct pipe {
    struct file *contents;
    size_t taken;
    int has_reader;
    int has_writer;
};

static struct pipe *create_pipe(void) {
    struct pipe *pipe = __cordon_allocate(sizeof *pipe, CORDON_LIBRARY);
    pipe->contents = __cordon_file_create(DT_REG);
    pipe->has_reader = pipe->has_writer = 1;
    return pipe;
}

static int open_end(int type, struct pipe *source, struct pipe *sink, int flags) {
    int access = source == NULL ? O_WRONLY : sink == NULL ? O_RDONLY : O_RDWR;
    struct channel *channel = __cordon_channel_create(CHANNEL_PIPE, __cordon_file_create(type),
                                                      access | (flags & O_NONBLOCK));
    channel->reliability = INFALLIBLE;
    channel->source = source;
    channel->sink = sink;
    return __cordon_descriptor_for(channel, flags & O_CLOEXEC);
}

int pipe2(int descriptors[2], int flags) {
    __cordon_check_access(descriptors, 2 * sizeof *descriptors, CORDON_WRITE);
    if (__cordon_rarely_fails("pipe", EMFILE)) {
        return -1;
    }
    struct pipe *pipe = create_pipe();
    descriptors[0] = open_end(DT_FIFO, pipe, NULL, flags);
    descriptors[1] = open_end(DT_FIFO, NULL, pipe, flags);
    return 0;
}

int pipe(int descriptors[2]) { return pipe2(descriptors, 0); }

int socketpair(int family UNUSED, int type, int protocol UNUSED, int descriptors[2]) {
    __cordon_check_access(descriptors, 2 * sizeof *descriptors, CORDON_WRITE);
    if ((type & ~(SOCK_NONBLOCK | SOCK_CLOEXEC)) != SOCK_STREAM) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a pair of sockets for datagrams");
    }
    if (__cordon_rarely_fails("socketpair", EMFILE)) {
        return -1;
    }
    struct pipe *forth = create_pipe();
    struct pipe *back = create_pipe();
    descriptors[0] = open_end(DT_SOCK, back, forth, type);
    descriptors[1] = open_end(DT_SOCK, forth, back, type);
    return 0;
}

static size_t unread(const struct pipe *pipe) { return pipe->contents->size - pipe->taken; }

size_t __cordon_pipe_unread(const struct channel *channel) {
    return unread(channel->source != NULL ? channel->source : channel->sink);
}

int __cordon_pipe_is_hung_up(const struct channel *channel) { return !channel->source->has_writer; }

ptrdiff_t __cordon_pipe_read(struct channel *channel, void *buffer, size_t size, int delimiter) {
    struct pipe *pipe = channel->source;
    while (__cordon_has_threads && unread(pipe) == 0 && pipe->has_writer &&
           !(channel->flags & O_NONBLOCK)) {
        __cordon_wait(pipe, NEVER, A_PIPE);
    }
    __cordon_synchronise(pipe, CORDON_ACQUIRE);
    size_t count = MINIMUM(size, unread(pipe));
    channel->ended = 0;
    if (count == 0) {
        if (pipe->has_writer && (channel->flags & O_NONBLOCK)) {
            return __cordon_fail(EAGAIN);
        }
        if (pipe->has_writer) {
            __cordon_give_up(CORDON_UNSUPPORTED, "waiting for ever on an empty pipe");
        }
        channel->ended = 1;
        return 0;
    }
    const char *next = pipe->contents->bytes + pipe->taken;
    if (delimiter != NO_DELIMITER) {
        size_t line = __cordon_find(next, NARROW, count, delimiter, delimiter) + 1;
        count = MINIMUM(line, count);
    }
    __cordon_copy(buffer, next, count);
    pipe->taken += count;
    if (unread(pipe) == 0) {
        __cordon_file_resize(pipe->contents, 0);
        pipe->taken = 0;
    }
    return count;
}

int __cordon_pipe_write(struct channel *channel, const void *bytes, size_t size) {
    struct pipe *pipe = channel->sink;
    if (!pipe->has_reader) {
        raise(SIGPIPE);
        __cordon_fail(EPIPE);
        return 0;
    }
    if (size > PIPE_BYTES - unread(pipe)) {
        __cordon_give_up(CORDON_BOUNDED, "more than 64 KiB in a pipe");
    }
    __cordon_file_write(pipe->contents, pipe->contents->size, bytes, size);
    __cordon_synchronise(pipe, CORDON_RELEASE);
    WAKE_ALL(pipe);
    return 1;
}

int __cordon_pipe_events(const struct channel *channel) {
    int events = 0;
    if (channel->source != NULL) {
        int is_hung_up = !channel->source->has_writer;
        int is_readable = (unread(channel->source) != 0) | (is_hung_up & (channel->sink != NULL));
        events |= SELECT(is_readable, POLLIN | POLLRDNORM, 0) | (is_hung_up ? POLLHUP : 0);
    }
    if (channel->sink != NULL) {
        int is_broken = !channel->sink->has_reader && channel->source == NULL;
        events |= POLLOUT | POLLWRNORM | (is_broken ? POLLERR : 0);
    }
    return events;
}

static void release_if_unused(struct pipe *pipe) {
    if (!pipe->has_reader && !pipe->has_writer) {
        __cordon_file_release(pipe->contents);
        __cordon_end_lifetime(pipe);
    }
}

void __cordon_pipe_close(struct channel *channel) {
    if (channel->source != NULL) {
        channel->source->has_reader = 0;
        release_if_unused(channel->source);
    }
    if (channel->sink != NULL) {
        channel->sink->has_writer = 0;
        __cordon_synchronise(channel->sink, CORDON_RELEASE);
        WAKE_ALL(channel->sink);
        release_if_unused(channel->sink);
    }
}
