/* GCC's builtins on bits, which have no twin in the C library. None of them branches. */
#include "model.h"

#include <limits.h>

uint16_t __cordon_builtin_bswap16(uint16_t value) { return value << 8 | value >> 8; }

uint32_t __cordon_builtin_bswap32(uint32_t value) {
    return value << 24 | (value & 0xff00) << 8 | (value >> 8 & 0xff00) | value >> 24;
}

uint64_t __cordon_builtin_bswap64(uint64_t value) {
    return (uint64_t)__cordon_builtin_bswap32(value) << 32 | __cordon_builtin_bswap32(value >> 32);
}

/* Adds neighbouring groups of 1, 2, 4 and more bits. */
static int count_ones(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    bits += bits >> 8;
    bits += bits >> 16;
    bits += bits >> 32;
    return bits & 0x7f;
}

/* The position of the highest one, counted from 1; zero has none. */
static int bit_length(uint64_t bits) {
    bits |= bits >> 1;
    bits |= bits >> 2;
    bits |= bits >> 4;
    bits |= bits >> 8;
    bits |= bits >> 16;
    return count_ones(bits | bits >> 32);
}

#define DEFINE_BIT_COUNTS(suffix, type)                                                       \
    int __cordon_builtin_popcount##suffix(unsigned type bits) { return count_ones(bits); }    \
    int __cordon_builtin_parity##suffix(unsigned type bits) { return count_ones(bits) & 1; }  \
    int __cordon_builtin_ctz##suffix(unsigned type bits) {                                    \
        return count_ones(~bits & (bits - 1));                                                \
    }                                                                                         \
    int __cordon_builtin_clz##suffix(unsigned type bits) {                                    \
        return sizeof bits * CHAR_BIT - bit_length(bits);                                     \
    }                                                                                         \
    int __cordon_builtin_clrsb##suffix(type bits) {                                           \
        return __cordon_builtin_clz##suffix(SELECT(bits < 0, ~bits, bits)) - 1;               \
    }                                                                                         \
    int __cordon_builtin_ffs##suffix(unsigned type bits) { return bit_length(bits & -bits); } \
    int ffs##suffix(type bits) { return __cordon_builtin_ffs##suffix(bits); }

DEFINE_BIT_COUNTS(, int)
DEFINE_BIT_COUNTS(l, long)
DEFINE_BIT_COUNTS(ll, long long)
