/* The C helpers beneath GNAT.Sockets. */
#include "model.h"

#include <netdb.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

int __gnat_minus_500ms(void) { return 0; }

/* GNAT sends with MSG_NOSIGNAL instead. */
void __gnat_disable_sigpipe(void) {}
void __gnat_disable_all_sigpipes(void) {}

int __gnat_socket_ioctl(int socket, int request, int *argument) {
    return ioctl(socket, (unsigned)request, argument);
}

/* ---- Selectors. One is woken through a pipe. ---- */

int __gnat_create_signalling_fds(int ends[2]) { return pipe(ends); }
int __gnat_read_signalling_fd(int descriptor) { return read(descriptor, &(char){0}, 1); }
int __gnat_write_signalling_fd(int descriptor) { return write(descriptor, "", 1); }
void __gnat_close_signalling_fd(int descriptor) { close(descriptor); }

void __gnat_reset_socket_set(fd_set *set) { memset(set, 0, sizeof *set); }
void __gnat_insert_socket_in_set(fd_set *set, int socket) { FD_SET(socket, set); }
void __gnat_remove_socket_from_set(fd_set *set, int socket) { FD_CLR(socket, set); }
int __gnat_is_socket_in_set(const fd_set *set, int socket) { return FD_ISSET(socket, set); }

/* Lowers `last` to the highest socket of the set, or to -1. */
void __gnat_last_socket_in_set(const fd_set *set, int *last) {
    while (*last >= 0 && !FD_ISSET(*last, set)) {
        --*last;
    }
}

void __gnat_get_socket_from_set(fd_set *set, int *last, int *socket) {
    *socket = *last;
    FD_CLR(*last, set);
    __gnat_last_socket_in_set(set, last);
}

/* ---- Hosts and services. GNAT copies an entry at once, so static storage serves. ---- */

int __gnat_get_h_errno(void) { return h_errno; }

static int give_host(const struct hostent *found, struct hostent *host, int *error) {
    *error = h_errno;
    if (found == NULL) {
        return -1;
    }
    *host = *found;
    return 0;
}

int __gnat_gethostbyname(const char *name, struct hostent *host, UNUSED char *storage,
                         UNUSED size_t size, int *error) {
    return give_host(gethostbyname(name), host, error);
}

int __gnat_gethostbyaddr(const void *address, int length, int family, struct hostent *host,
                         UNUSED char *storage, UNUSED size_t size, int *error) {
    return give_host(gethostbyaddr(address, length, family), host, error);
}

char *__gnat_hostent_h_name(const struct hostent *host) { return host->h_name; }
char *__gnat_hostent_h_alias(const struct hostent *host, int at) { return host->h_aliases[at]; }
int __gnat_hostent_h_addrtype(const struct hostent *host) { return host->h_addrtype; }
int __gnat_hostent_h_length(const struct hostent *host) { return host->h_length; }
char *__gnat_hostent_h_addr(const struct hostent *host, int at) { return host->h_addr_list[at]; }

static int give_service(const struct servent *found, struct servent *service) {
    if (found == NULL) {
        return -1;
    }
    *service = *found;
    return 0;
}

int __gnat_getservbyname(const char *name, const char *protocol, struct servent *service) {
    return give_service(getservbyname(name, protocol), service);
}

int __gnat_getservbyport(int port, const char *protocol, struct servent *service) {
    return give_service(getservbyport(port, protocol), service);
}

char *__gnat_servent_s_name(const struct servent *service) { return service->s_name; }
uint16_t __gnat_servent_s_port(const struct servent *service) { return service->s_port; }
char *__gnat_servent_s_proto(const struct servent *service) { return service->s_proto; }

char *__gnat_servent_s_alias(const struct servent *service, int at) {
    return service->s_aliases[at];
}

int __gnat_getaddrinfo(const char *host, const char *service, const struct addrinfo *hints,
                       struct addrinfo **result) {
    return getaddrinfo(host, service, hints, result);
}

void __gnat_freeaddrinfo(struct addrinfo *entries) { freeaddrinfo(entries); }
const char *__gnat_gai_strerror(int code) { return gai_strerror(code); }

int __gnat_getnameinfo(const struct sockaddr *address, socklen_t size, char *host, size_t host_size,
                       char *service, size_t service_size, int flags) {
    return getnameinfo(address, size, host, host_size, service, service_size, flags);
}
