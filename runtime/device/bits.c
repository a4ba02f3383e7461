/* The instructions of inline assembly that rearrange bits. None of these splits a path. */
#include "model.h"

static uint32_t swap(uint32_t value, uint32_t mask, int distance) {
    return (value & mask) << distance | (value >> distance & mask);
}

uint32_t __cordon_rev16(uint32_t value) { return swap(value, 0x00ff00ff, 8); }
uint32_t __cordon_rev(uint32_t value) { return swap(__cordon_rev16(value), 0xffff, 16); }
uint32_t __cordon_revsh(uint32_t value) { return (int16_t)__cordon_rev16(value); }

uint32_t __cordon_rbit(uint32_t value) {
    return __cordon_rev(swap(swap(swap(value, 0x55555555, 1), 0x33333333, 2), 0x0f0f0f0f, 4));
}

uint32_t __cordon_clz(uint32_t value) { return SELECT(value == 0, 32, __builtin_clz(value | 1)); }

uint32_t __cordon_ror(uint32_t value, uint32_t count) {
    return value >> (count & 31) | value << (-count & 31);
}

static uint32_t clamp(int32_t value, int64_t least, int64_t most) {
    return SELECT(value < least, least, SELECT(value > most, most, value));
}

uint32_t __cordon_ssat(uint32_t bits, uint32_t value) {
    return clamp(value, -((int64_t)1 << (bits - 1)), ((int64_t)1 << (bits - 1)) - 1);
}

uint32_t __cordon_usat(uint32_t bits, uint32_t value) {
    return clamp(value, 0, ((int64_t)1 << bits) - 1);
}
