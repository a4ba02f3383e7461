/* Network byte order and IPv4 addresses. */
#include "libc/scan.h"

#include <arpa/inet.h>
#include <errno.h>
#include <limits.h>
#include <string.h>

uint16_t htons(uint16_t value) { return IS_BIG_ENDIAN ? value : __builtin_bswap16(value); }
uint16_t ntohs(uint16_t value) { return IS_BIG_ENDIAN ? value : __builtin_bswap16(value); }
uint32_t htonl(uint32_t value) { return IS_BIG_ENDIAN ? value : __builtin_bswap32(value); }
uint32_t ntohl(uint32_t value) { return IS_BIG_ENDIAN ? value : __builtin_bswap32(value); }

/* Up to four numbers in any of C's bases; the last fills all the bytes that are left. */
static int parse_address(const char *text, in_addr_t *result) {
    struct source source = {.text = text, .unit = NARROW};
    __cordon_field_begin(&source, SIZE_MAX);
    uint32_t address = 0;
    for (int shift = 24; WITHIN(source.current, '0', '9'); shift -= CHAR_BIT) {
        struct cordon_integer part;
        __cordon_field_integer(&source, 0, &part);
        int is_last = source.current != '.' || shift == 0;
        uint32_t largest = is_last ? UINT32_MAX >> (24 - shift) : UCHAR_MAX;
        if (part.overflow || part.magnitude > largest || part.length != source.consumed) {
            return 0;
        }
        if (is_last) {
            *result = htonl(address | part.magnitude);
            return (source.current == EOF) | IS_SPACE(source.current);
        }
        address |= part.magnitude << shift;
        __cordon_field_advance(&source);
    }
    return 0;
}

in_addr_t inet_addr(const char *text) {
    in_addr_t address;
    return parse_address(text, &address) ? address : INADDR_NONE;
}

int inet_aton(const char *text, struct in_addr *result) {
    in_addr_t address;
    int is_valid = parse_address(text, &address);
    if (is_valid && result != NULL) {
        result->s_addr = address;
    }
    return is_valid;
}

static size_t print_address(char text[INET_ADDRSTRLEN], const unsigned char *bytes) {
    return sprintf(text, "%hhu.%hhu.%hhu.%hhu", bytes[0], bytes[1], bytes[2], bytes[3]);
}

char *inet_ntoa(struct in_addr address) {
    static char text[INET_ADDRSTRLEN];
    print_address(text, (unsigned char *)&address);
    return text;
}

static void require_ipv4(int family) {
    if (family != AF_INET) {
        __cordon_give_up(CORDON_UNSUPPORTED, "an address family other than AF_INET");
    }
}

const char *inet_ntop(int family, const void *address, char *buffer, socklen_t size) {
    require_ipv4(family);
    char text[INET_ADDRSTRLEN];
    if (print_address(text, address) >= size) {
        __cordon_fail(ENOSPC);
        return NULL;
    }
    return strcpy(buffer, text);
}

/* Only the spelling that inet_ntop gives is accepted. */
int inet_pton(int family, const char *text, void *result) {
    require_ipv4(family);
    in_addr_t address;
    if (!parse_address(text, &address)) {
        return 0;
    }
    char canonical[INET_ADDRSTRLEN];
    print_address(canonical, (unsigned char *)&address);
    if (strcmp(text, canonical) != 0) {
        return 0;
    }
    __cordon_copy(result, &address, sizeof address);
    return 1;
}
