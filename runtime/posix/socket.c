/* Sockets. The peer is an input: it may send anything, and each call may fail. */
#include "channel.h"

#include <errno.h>
#include <netinet/in.h>
#include <sys/socket.h>

static int open_socket(void) {
    struct channel *channel = __cordon_channel_create(CHANNEL_SOCKET, O_RDWR);
    channel->input = "socket";
    return channel->descriptor;
}

/* The socket, or null if the call fails. */
static struct channel *begin_call(const char *function, int descriptor, int usual_code) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel != NULL && channel->kind != CHANNEL_SOCKET) {
        __cordon_fail(ENOTSOCK);
        return NULL;
    }
    return channel == NULL || __cordon_may_fail(function, usual_code) ? NULL : channel;
}

static int status_of(const char *function, int descriptor, int usual_code) {
    return begin_call(function, descriptor, usual_code) == NULL ? -1 : 0;
}

int socket(int domain UNUSED, int type, int protocol UNUSED) {
    if (__cordon_may_fail("socket", EMFILE)) {
        return -1;
    }
    int descriptor = open_socket();
    __cordon_channel_of(descriptor)->has_datagrams =
        (type & ~(SOCK_NONBLOCK | SOCK_CLOEXEC)) != SOCK_STREAM;
    return descriptor;
}

/* An address has padding that programs rightly leave uninitialised. */
int connect(int descriptor, const struct sockaddr *address, socklen_t size) {
    __cordon_check_access(address, size, CORDON_READ);
    return status_of("connect", descriptor, ECONNREFUSED);
}

int bind(int descriptor, const struct sockaddr *address, socklen_t size) {
    __cordon_check_access(address, size, CORDON_READ);
    return status_of("bind", descriptor, EADDRINUSE);
}

int listen(int descriptor, int backlog UNUSED) {
    return status_of("listen", descriptor, EADDRINUSE);
}
int shutdown(int descriptor, int how UNUSED) { return status_of("shutdown", descriptor, ENOTCONN); }

int setsockopt(int descriptor, int level UNUSED, int name UNUSED, const void *value,
               socklen_t size) {
    __cordon_check_access(value, size, CORDON_READ);
    return status_of("setsockopt", descriptor, ENOPROTOOPT);
}

static void store_peer(struct sockaddr *address, socklen_t *size) {
    if (address == NULL) {
        return;
    }
    __cordon_note("A socket's peer has an IPv4 address.");
    struct sockaddr_in peer = {.sin_family = AF_INET};
    peer.sin_port = __cordon_choose("peer port", CORDON_UNSIGNED, 0, UINT16_MAX);
    peer.sin_addr.s_addr = __cordon_choose("peer address", CORDON_UNSIGNED, 0, UINT32_MAX);
    __cordon_copy(address, &peer, MINIMUM((size_t)*size, sizeof peer));
    *size = sizeof peer;
}

int accept(int descriptor, struct sockaddr *address, socklen_t *size) {
    if (begin_call("accept", descriptor, ECONNABORTED) == NULL) {
        return -1;
    }
    store_peer(address, size);
    return open_socket();
}

/* Each call reads a stream of its own, so a short count says nothing about the next call. */
static ssize_t receive(int descriptor, void *buffer, size_t size, int flags) {
    if (flags & (MSG_PEEK | MSG_TRUNC)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "receiving with MSG_PEEK or MSG_TRUNC");
    }
    struct channel *channel = begin_call("recv", descriptor, ECONNRESET);
    if (channel == NULL) {
        return -1;
    }
    if (channel->ended || size == 0) {
        return 0;
    }
    size_t count = __cordon_read(__cordon_open_stream("socket"), buffer, size, NO_DELIMITER);
    if (count == 0) {
        channel->ended = !channel->has_datagrams;
        return 0;
    }
    return count;
}

ssize_t recv(int descriptor, void *buffer, size_t size, int flags) {
    return receive(descriptor, buffer, size, flags);
}

ssize_t recvfrom(int descriptor, void *buffer, size_t size, int flags, struct sockaddr *address,
                 socklen_t *address_size) {
    ssize_t count = receive(descriptor, buffer, size, flags);
    if (count >= 0) {
        store_peer(address, address_size);
    }
    return count;
}

ssize_t send(int descriptor, const void *bytes, size_t size, int flags UNUSED) {
    __cordon_observe_bytes(bytes, size);
    __cordon_note("A send that succeeds takes all of its bytes.");
    return begin_call("send", descriptor, EPIPE) == NULL ? -1 : (ssize_t)size;
}

ssize_t sendto(int descriptor, const void *bytes, size_t size, int flags,
               const struct sockaddr *address, socklen_t address_size) {
    if (address != NULL) {
        __cordon_check_access(address, address_size, CORDON_READ);
    }
    return send(descriptor, bytes, size, flags);
}
