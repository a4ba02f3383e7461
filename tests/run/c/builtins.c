// expect: native
// models: LP64 ILP32
// Built-in functions on bits, overflow and atomics.
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

static _Atomic int counter = 1;
static _Thread_local int local = 4;

int main(void)
{
    unsigned word = 0x00f01200;
    unsigned long long wide = (unsigned long long)word << 20;
    printf("%d %d %d %d\n", __builtin_popcount(word), __builtin_clz(word), __builtin_ctz(word), __builtin_ffs(word));
    printf("%d %d %d\n", __builtin_clzll(wide), __builtin_ctzll(wide), __builtin_parityll(wide));
    printf("%x %x %llx\n", __builtin_bswap16(word), __builtin_bswap32(word), (unsigned long long)__builtin_bswap64(wide));
    printf("%x %d\n", word << 12 | word >> 20, abs(-(int)word));
    int sum, large = INT_MAX;
    unsigned char small;
    long long product;
    int overflows = __builtin_add_overflow(large, 1, &sum);
    overflows = overflows * 2 + __builtin_sub_overflow(word, large, &small);
    overflows = overflows * 2 + __builtin_mul_overflow(wide, -3, &product);
    overflows = overflows * 2 + __builtin_mul_overflow(wide, wide, &wide);
    printf("%d %d %d %lld %llx\n", overflows, sum, small, product, wide);
    counter += local++;
    int expected = 5;
    bool swapped = __atomic_compare_exchange_n(&local, &expected, 8, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
    if (__builtin_expect(swapped, 1))
        printf("%d %d\n", counter, __sync_fetch_and_add(&local, 1));
    return 0;
}
