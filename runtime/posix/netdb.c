/* Looking up hosts and services. A name has any addresses, or none. */
#include "model.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdlib.h>

enum { MOST_ADDRESSES = 3 };

/* As in glibc, the address lies in the block of its entry. */
struct entry {
    struct addrinfo head;
    union {
        struct sockaddr_in narrow;
        struct sockaddr_in6 wide;
    } address;
};

static struct addrinfo *create_entry(const struct addrinfo *hints, struct addrinfo *next) {
    struct entry *entry = __cordon_allocate(sizeof *entry, CORDON_HEAP_ZEROED);
    int family = hints->ai_family;
    if (family == AF_UNSPEC) {
        family = SELECT(RARELY("address is IPv6", 0, 1), AF_INET6, AF_INET);
    }
    int type = hints->ai_socktype;
    if (type == 0) {
        type = SOCK_STREAM + RARELY("socket type", 0, SOCK_RAW - SOCK_STREAM);
    }
    entry->address.wide.sin6_family = family;
    entry->address.wide.sin6_port = __cordon_choose("port", CORDON_UNSIGNED, 0, UINT16_MAX);
    entry->address.narrow.sin_addr.s_addr =
        __cordon_choose("address", CORDON_UNSIGNED, 0, UINT32_MAX);
    for (int word = 0; word < 4; word++) {
        uint32_t bits = RARELY("IPv6 address", 0, UINT32_MAX);
        entry->address.wide.sin6_addr.s6_addr32[word] = SELECT(family == AF_INET6, bits, 0);
    }
    entry->head = (struct addrinfo){
        .ai_flags = hints->ai_flags,
        .ai_family = family,
        .ai_socktype = type,
        .ai_protocol = SELECT(type == SOCK_STREAM, IPPROTO_TCP,
                              SELECT(type == SOCK_DGRAM, IPPROTO_UDP, hints->ai_protocol)),
        .ai_addrlen = SELECT(family == AF_INET6, sizeof entry->address.wide,
                             sizeof entry->address.narrow),
        .ai_addr = (struct sockaddr *)&entry->address,
        .ai_next = next,
    };
    return &entry->head;
}

static int count_addresses(void) {
    __cordon_note("A host has at most three addresses.");
    return 1 + RARELY("further addresses", 0, MOST_ADDRESSES - 1);
}

int getaddrinfo(const char *host, const char *service, const struct addrinfo *hints,
                struct addrinfo **result) {
    if (host == NULL && service == NULL) {
        return EAI_NONAME;
    }
    __cordon_observe_text(host == NULL ? "" : host);
    __cordon_observe_text(service == NULL ? "" : service);
    static const struct addrinfo no_hints;
    hints = hints == NULL ? &no_hints : hints;
    int family = hints->ai_family;
    if (family != AF_UNSPEC && family != AF_INET && family != AF_INET6) {
        return EAI_FAMILY;
    }
    int code = __cordon_choose("getaddrinfo", CORDON_SIGNED, EAI_SYSTEM, 0);
    if (code != 0) {
        __cordon_disturb_errno();
        return code;
    }
    struct addrinfo *first = NULL;
    for (int count = count_addresses(), made = 0; made < count; made++) {
        first = create_entry(hints, first);
    }
    if (hints->ai_flags & AI_CANONNAME) {
        first->ai_canonname = __cordon_allocate(NI_MAXHOST, CORDON_HEAP);
        __cordon_input_text("canonical name", first->ai_canonname, NI_MAXHOST);
    }
    *result = first;
    return 0;
}

void freeaddrinfo(struct addrinfo *entry) {
    while (entry != NULL) {
        struct addrinfo *next = entry->ai_next;
        __cordon_release(entry->ai_canonname);
        __cordon_release(entry);
        entry = next;
    }
}

const char *gai_strerror(int code UNUSED) {
    static char message[sizeof "Address family for hostname not supported"];
    __cordon_input_text("error message", message, sizeof message);
    return message;
}

static int host_error;

int *__h_errno_location(void) { return &host_error; }

struct hostent *gethostbyname(const char *name) {
    static char official_name[NI_MAXHOST];
    static char *no_aliases[1];
    static in_addr_t addresses[MOST_ADDRESSES];
    static char *list[MOST_ADDRESSES + 1];
    static struct hostent host = {official_name, no_aliases, AF_INET, sizeof(in_addr_t), list};
    __cordon_observe_text(name);
    host_error = __cordon_choose("gethostbyname", CORDON_SIGNED, 0, NO_DATA);
    if (host_error != 0) {
        return NULL;
    }
    __cordon_input_text("canonical name", official_name, sizeof official_name);
    __cordon_fill(list, 0, sizeof list);
    for (int count = count_addresses(), made = 0; made < count; made++) {
        addresses[made] = __cordon_choose("address", CORDON_UNSIGNED, 0, UINT32_MAX);
        list[made] = (char *)&addresses[made];
    }
    return &host;
}

struct hostent *gethostbyaddr(const void *address, socklen_t size, int family) {
    if (family != AF_INET) {
        __cordon_give_up(CORDON_UNSUPPORTED, "gethostbyaddr() beyond IPv4");
    }
    __cordon_observe_bytes(address, size);
    struct hostent *host = gethostbyname("");
    if (host != NULL) {
        __cordon_copy(host->h_addr_list[0], address, MINIMUM((size_t)size, sizeof(in_addr_t)));
    }
    return host;
}

int getnameinfo(const struct sockaddr *address, socklen_t size, char *host, socklen_t host_size,
                char *service, socklen_t service_size, int flags UNUSED) {
    __cordon_check_access(address, size, CORDON_READ);
    int code = __cordon_choose("getnameinfo", CORDON_SIGNED, EAI_OVERFLOW, 0);
    if (code == 0 && host != NULL && host_size != 0) {
        __cordon_input_text("canonical name", host, MINIMUM(host_size, (socklen_t)NI_MAXHOST));
    }
    if (code == 0 && service != NULL && service_size != 0) {
        __cordon_input_text("service", service, MINIMUM(service_size, (socklen_t)NI_MAXSERV));
    }
    return code;
}

/* The port is in network order. */
static struct servent *any_service(const char *function, int port, const char *protocol) {
    static char name[NI_MAXSERV], protocol_name[NI_MAXSERV];
    static char *no_aliases[1];
    static struct servent service = {name, no_aliases, 0, protocol_name};
    if (__cordon_choose(function, CORDON_SIGNED, -1, 0) != 0) {
        return NULL;
    }
    __cordon_note("A service has no aliases.");
    __cordon_input_text("service", name, sizeof name);
    if (protocol == NULL) {
        __cordon_input_text("protocol", protocol_name, sizeof protocol_name);
    } else {
        __cordon_copy_padded(protocol_name, protocol, NARROW, sizeof protocol_name - 1);
    }
    service.s_port = port;
    return &service;
}

struct servent *getservbyname(const char *name, const char *protocol) {
    __cordon_observe_text(name);
    return any_service("getservbyname", __cordon_choose("port", CORDON_UNSIGNED, 0, UINT16_MAX),
                       protocol);
}

struct servent *getservbyport(int port, const char *protocol) {
    return any_service("getservbyport", port, protocol);
}
