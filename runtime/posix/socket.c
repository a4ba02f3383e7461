/* Sockets. The peer is an input: it may send anything, and each call may fail. */
#include "channel.h"

#include <errno.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <unistd.h>

static int open_socket(int family, int type) {
    struct file *file = __cordon_file_from_input("socket", "");
    file->type = DT_SOCK;
    file->has_type = 1;
    struct channel *channel =
        __cordon_channel_create(CHANNEL_SOCKET, file, O_RDWR | (type & SOCK_NONBLOCK));
    channel->family = family;
    channel->socket_type = type & ~(SOCK_NONBLOCK | SOCK_CLOEXEC);
    return __cordon_descriptor_for(channel, type & SOCK_CLOEXEC);
}

/* An inherited descriptor may be a socket too, of which nothing more is known. */
static struct channel *socket_of(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || channel->kind == CHANNEL_SOCKET) {
        return channel;
    }
    if ((!channel->file->is_inherited && channel->kind != CHANNEL_PIPE) ||
        __cordon_file_type(channel->file) != DT_SOCK) {
        __cordon_fail(ENOTSOCK);
        return NULL;
    }
    if (channel->family == AF_UNSPEC) {
        int is_own = channel->kind == CHANNEL_PIPE;
        static const int families[] = {AF_INET, AF_INET6, AF_UNIX};
        channel->family = is_own ? AF_UNIX : families[RARELY("address family", 0, 2)];
        channel->socket_type = SOCK_STREAM + (is_own ? 0 : RARELY("datagram socket", 0, 1));
    }
    return channel;
}

/* The socket, or null if the call fails. */
static struct channel *begin_call(const char *function, int descriptor, int usual_code) {
    struct channel *channel = socket_of(descriptor);
    return channel == NULL || __cordon_may_fail(function, usual_code) ? NULL : channel;
}

static int status_of(const char *function, int descriptor, int usual_code) {
    return begin_call(function, descriptor, usual_code) == NULL ? -1 : 0;
}

int socket(int family, int type, int protocol UNUSED) {
    return __cordon_may_fail("socket", EMFILE) ? -1 : open_socket(family, type);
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

int shutdown(int descriptor, int how) {
    struct channel *channel = begin_call("shutdown", descriptor, ENOTCONN);
    if (channel != NULL && channel->kind == CHANNEL_PIPE) {
        __cordon_give_up(CORDON_UNSUPPORTED, "shutdown() on a pair of sockets");
    }
    return channel == NULL ? -1 : (unsigned)how > SHUT_RDWR ? __cordon_fail(EINVAL) : 0;
}

int setsockopt(int descriptor, int level UNUSED, int name UNUSED, const void *value,
               socklen_t size) {
    __cordon_check_access(value, size, CORDON_READ);
    return status_of("setsockopt", descriptor, ENOPROTOOPT);
}

/* Most options are an int. For any other, as much as there is room for is input. */
int getsockopt(int descriptor, int level, int name, void *value, socklen_t *size) {
    struct channel *channel = begin_call("getsockopt", descriptor, ENOPROTOOPT);
    if (channel == NULL) {
        return -1;
    }
    __cordon_fill(value, 0, *size);
    if (level == SOL_SOCKET && name == SO_TYPE) {
        *size = MINIMUM((size_t)*size, sizeof(int));
        __cordon_copy(value, &channel->socket_type, *size);
    } else {
        __cordon_read(__cordon_open_stream("socket option"), value, *size, NO_DELIMITER);
    }
    return 0;
}

/* The size becomes that of the whole address, even where less of it has been stored. */
static void store_address(const struct channel *channel, struct sockaddr *address,
                          socklen_t *size) {
    union {
        struct sockaddr_in narrow;
        struct sockaddr_in6 wide;
        struct sockaddr_un local;
    } peer;
    __cordon_fill(&peer, 0, sizeof peer);
    peer.narrow.sin_family = channel->family;
    size_t whole;
    if (channel->family == AF_INET) {
        whole = sizeof peer.narrow;
        peer.narrow.sin_port = __cordon_choose("peer port", CORDON_UNSIGNED, 0, UINT16_MAX);
        peer.narrow.sin_addr.s_addr =
            __cordon_choose("peer address", CORDON_UNSIGNED, 0, UINT32_MAX);
    } else if (channel->family == AF_INET6) {
        whole = sizeof peer.wide;
        peer.wide.sin6_port = __cordon_choose("peer port", CORDON_UNSIGNED, 0, UINT16_MAX);
        __cordon_read(__cordon_open_stream("peer address"), &peer.wide.sin6_addr,
                      sizeof peer.wide.sin6_addr, NO_DELIMITER);
    } else if (channel->family == AF_UNIX) {
        whole = sizeof peer.local.sun_family +
                __cordon_read(__cordon_open_stream("peer address"), peer.local.sun_path,
                              sizeof peer.local.sun_path, NO_DELIMITER);
    } else {
        __cordon_give_up(CORDON_UNSUPPORTED, "an address of this family");
    }
    __cordon_copy(address, &peer, MINIMUM((size_t)*size, whole));
    *size = whole;
}

static int name_socket(const char *function, int descriptor, struct sockaddr *address,
                       socklen_t *size) {
    struct channel *channel = begin_call(function, descriptor, ENOTCONN);
    if (channel == NULL) {
        return -1;
    }
    store_address(channel, address, size);
    return 0;
}

int getsockname(int descriptor, struct sockaddr *address, socklen_t *size) {
    return name_socket("getsockname", descriptor, address, size);
}

int getpeername(int descriptor, struct sockaddr *address, socklen_t *size) {
    return name_socket("getpeername", descriptor, address, size);
}

int accept4(int descriptor, struct sockaddr *address, socklen_t *size, int flags) {
    struct channel *channel = begin_call("accept", descriptor, ECONNABORTED);
    if (channel == NULL) {
        return -1;
    }
    if (address != NULL) {
        store_address(channel, address, size);
    }
    return open_socket(channel->family, channel->socket_type | flags);
}

int accept(int descriptor, struct sockaddr *address, socklen_t *size) {
    return accept4(descriptor, address, size, 0);
}

/* Each call reads a stream of its own, so a short count says nothing about the next call. */
ssize_t recv(int descriptor, void *buffer, size_t size, int flags) {
    if (flags & (MSG_PEEK | MSG_TRUNC)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "receiving with MSG_PEEK or MSG_TRUNC");
    }
    struct channel *channel = socket_of(descriptor);
    if (channel != NULL && channel->kind == CHANNEL_PIPE) {
        int would_wait = __cordon_pipe_unread(channel) == 0 && !__cordon_pipe_is_hung_up(channel);
        return (flags & MSG_DONTWAIT) && would_wait ? __cordon_fail(EAGAIN)
                                                    : read(descriptor, buffer, size);
    }
    if (channel == NULL || __cordon_may_fail("recv", ECONNRESET)) {
        return -1;
    }
    if (channel->ended || size == 0) {
        return 0;
    }
    size_t count = __cordon_read(__cordon_open_stream("socket"), buffer, size, NO_DELIMITER);
    if (count == 0) {
        channel->ended = channel->socket_type == SOCK_STREAM;
        return 0;
    }
    return count;
}

/* A connection stores no address. */
static void store_sender(int descriptor, struct sockaddr *address, socklen_t *size) {
    const struct channel *channel = socket_of(descriptor);
    if (channel->socket_type == SOCK_STREAM) {
        *size = 0;
    } else {
        store_address(channel, address, size);
    }
}

ssize_t recvfrom(int descriptor, void *buffer, size_t size, int flags, struct sockaddr *address,
                 socklen_t *address_size) {
    ssize_t count = recv(descriptor, buffer, size, flags);
    if (count >= 0 && address != NULL) {
        store_sender(descriptor, address, address_size);
    }
    return count;
}

/* A connection may take only some of the bytes. */
ssize_t send(int descriptor, const void *bytes, size_t size, int flags) {
    __cordon_observe_bytes(bytes, size);
    struct channel *channel = socket_of(descriptor);
    if (channel != NULL && channel->kind == CHANNEL_PIPE) {
        return (flags & MSG_NOSIGNAL) && __cordon_pipe_is_hung_up(channel)
                   ? __cordon_fail(EPIPE)
                   : write(descriptor, bytes, size);
    }
    if (channel == NULL || __cordon_may_fail("send", EPIPE)) {
        return -1;
    }
    size_t most_left = channel->socket_type == SOCK_STREAM ? EXCESS(size, (size_t)1) : 0;
    return size - RARELY("bytes left unsent", 0, most_left);
}

ssize_t sendto(int descriptor, const void *bytes, size_t size, int flags,
               const struct sockaddr *address, socklen_t address_size) {
    if (address != NULL) {
        __cordon_check_access(address, address_size, CORDON_READ);
    }
    return send(descriptor, bytes, size, flags);
}

static void refuse_control_data(const struct msghdr *message) {
    if (message->msg_controllen != 0) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a message with control data");
    }
}

ssize_t sendmsg(int descriptor, const struct msghdr *message, int flags UNUSED) {
    refuse_control_data(message);
    if (message->msg_name != NULL) {
        __cordon_check_access(message->msg_name, message->msg_namelen, CORDON_READ);
    }
    return socket_of(descriptor) == NULL
               ? -1
               : writev(descriptor, message->msg_iov, message->msg_iovlen);
}

ssize_t recvmsg(int descriptor, struct msghdr *message, int flags) {
    refuse_control_data(message);
    if (flags & (MSG_PEEK | MSG_TRUNC)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "receiving with MSG_PEEK or MSG_TRUNC");
    }
    const struct channel *channel = socket_of(descriptor);
    ssize_t count = channel == NULL ? -1 : readv(descriptor, message->msg_iov, message->msg_iovlen);
    if (count >= 0) {
        int may_be_cut = channel->socket_type != SOCK_STREAM;
        message->msg_flags = MSG_TRUNC * RARELY("datagram is cut", 0, may_be_cut);
        if (message->msg_name != NULL) {
            store_sender(descriptor, message->msg_name, &message->msg_namelen);
        }
    }
    return count;
}
