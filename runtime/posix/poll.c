/* Waiting for descriptors. One that leads outside may be ready or not, and usually is. */
#define _GNU_SOURCE
#include "channel.h"
#include "threads/threads_model.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sys/select.h>

enum {
    READABLE = POLLIN | POLLRDNORM,
    WRITABLE = POLLOUT | POLLWRNORM,
    ALWAYS_REPORTED = POLLERR | POLLHUP,
    UNUSUAL = ALWAYS_REPORTED | POLLPRI | POLLRDHUP,
    MICROSECONDS = 1000000
};

static int events_of(const struct channel *channel) {
    if (channel->kind == CHANNEL_PIPE) {
        return __cordon_pipe_events(channel);
    }
    int changes = RARELY("unusual events", 0, POLLOUT | POLLIN | UNUSUAL);
    changes = (changes & UNUSUAL) | SELECT(changes & POLLIN, READABLE, 0) |
              SELECT(changes & POLLOUT, WRITABLE, 0);
    const struct file *file = channel->file;
    int is_regular = file->has_type ? file->type == DT_REG : 0;
    return (READABLE | WRITABLE) ^ SELECT(is_regular, 0, changes);
}

/* A call without a time limit returns only when something is ready. */
static int outcome(int ready, int has_limit, int leads_outside) {
    if (!has_limit && ready == 0) {
        if (__cordon_has_threads) {
            __cordon_give_up(CORDON_UNSUPPORTED, "waiting for a descriptor beside other threads");
        }
        if (!leads_outside) {
            __cordon_give_up(CORDON_UNSUPPORTED, "waiting for ever for a descriptor");
        }
        __cordon_assume(0);
    }
    return ready;
}

int poll(struct pollfd *requests, nfds_t count, int milliseconds) {
    __cordon_check_access(requests, ARRAY_BYTES(count, sizeof *requests), CORDON_WRITE);
    if (__cordon_rarely_fails("poll", ENOMEM)) {
        return -1;
    }
    int ready = 0;
    int leads_outside = 0;
    for (struct pollfd *request = requests; request != requests + count; request++) {
        int events = 0;
        if (request->fd >= 0) {
            __cordon_observe(request->events);
            const struct channel *channel = __cordon_channel_of(request->fd);
            leads_outside |= channel != NULL && channel->kind != CHANNEL_PIPE;
            events = channel == NULL ? POLLNVAL
                                     : events_of(channel) & (request->events | ALWAYS_REPORTED);
        }
        request->revents = events;
        ready += events != 0;
    }
    return outcome(ready, milliseconds >= 0, leads_outside);
}

int ppoll(struct pollfd *requests, nfds_t count, const struct timespec *limit,
          const sigset_t *mask UNUSED) {
    __cordon_observe_bytes(limit, limit == NULL ? 0 : sizeof *limit);
    return poll(requests, count, limit == NULL ? -1 : 0);
}

enum { SET_COUNT = 3, WORD_BITS = sizeof(unsigned long) * CHAR_BIT };

/* Linux reads and writes whole words of each set, as many as the count needs. */
static int select_sets(int count, unsigned long *sets[SET_COUNT], int has_limit) {
    static const int wanted[SET_COUNT] = {POLLIN | ALWAYS_REPORTED, POLLOUT | POLLERR, POLLPRI};
    if (count < 0) {
        return __cordon_fail(EINVAL);
    }
    if (__cordon_rarely_fails("select", ENOMEM)) {
        return -1;
    }
    int ready = 0;
    int leads_outside = 0;
    for (int which = 0; which < SET_COUNT; which++) {
        for (int first = 0; sets[which] != NULL && first < count; first += WORD_BITS) {
            unsigned long *word = &sets[which][first / WORD_BITS];
            unsigned long found = 0;
            unsigned long rest = *word;
            if (count - first < WORD_BITS) {
                rest &= (1ul << (count - first)) - 1;
            }
            for (int bit = 0; rest != 0; bit++, rest >>= 1) {
                if (rest & 1) {
                    const struct channel *channel = __cordon_channel_of(first + bit);
                    if (channel == NULL) {
                        return -1;
                    }
                    unsigned long is_ready = (events_of(channel) & wanted[which]) != 0;
                    leads_outside |= channel->kind != CHANNEL_PIPE;
                    found |= is_ready << bit;
                    ready += is_ready;
                }
            }
            *word = found;
        }
    }
    return outcome(ready, has_limit, leads_outside);
}

/* The limit becomes the time that is left. */
int select(int count, fd_set *readable, fd_set *writable, fd_set *urgent, struct timeval *limit) {
    if (limit != NULL && (limit->tv_sec < 0) | (limit->tv_usec < 0)) {
        return __cordon_fail(EINVAL);
    }
    unsigned long *sets[] = {(void *)readable, (void *)writable, (void *)urgent};
    int ready = select_sets(count, sets, limit != NULL);
    if (limit != NULL) {
        long seconds = RARELY("seconds waited", 0, limit->tv_sec);
        long most = SELECT(seconds == 0, limit->tv_usec, MICROSECONDS - 1);
        limit->tv_usec = SELECT(ready == 0, 0, most - RARELY("microseconds waited", 0, most));
        limit->tv_sec = SELECT(ready == 0, 0, limit->tv_sec - seconds);
    }
    return ready;
}

int pselect(int count, fd_set *readable, fd_set *writable, fd_set *urgent,
            const struct timespec *limit, const sigset_t *mask UNUSED) {
    __cordon_observe_bytes(limit, limit == NULL ? 0 : sizeof *limit);
    unsigned long *sets[] = {(void *)readable, (void *)writable, (void *)urgent};
    return select_sets(count, sets, limit != NULL);
}

/* What the fortified FD_SET calls. */
long __fdelt_chk(long descriptor) { return descriptor / WORD_BITS; }
