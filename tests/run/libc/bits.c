// expect: native
// boards: powerpc
// models: LP64 ILP32
// GCC's builtins on bits, byte order, and IPv4 addresses.
#include <arpa/inet.h>
#include <stdio.h>
#include <strings.h>

int main(void)
{
    const unsigned long long values[] = {1, 0x80000000, 0x123456789abcdef0, -1ULL, 0x100000100};
    for (int i = 0; i < 5; i++) {
        unsigned long long x = values[i];
        printf("%x %x %llx ", __builtin_bswap16(x), __builtin_bswap32(x),
               (unsigned long long)__builtin_bswap64(x));
        printf("%d %d %d %d ", __builtin_popcount(x), __builtin_clz(x), __builtin_ctz(x),
               __builtin_parity(x));
        printf("%d %d %d ", __builtin_popcountll(x), __builtin_clzll(x), __builtin_ctzll(x));
        printf("%d %d %d %d ", __builtin_clzl(x), __builtin_ffsll(x), __builtin_clrsb(x), ffs(x));
        printf("%x %x\n", htons(x), ntohl(x));
    }
    const char *addresses[] = {"127.0.0.1", "10.1", "0x7f.010.3", "1.2.3.256",
                               "1.2.3.4.5", "1.2.", "",           "1.2.3.4 x"};
    for (int i = 0; i < 8; i++) {
        struct in_addr address = {inet_addr(addresses[i])};
        printf("%s ", inet_ntoa(address));
        printf("%d\n", inet_pton(AF_INET, addresses[i], &address));
    }
    return 0;
}
