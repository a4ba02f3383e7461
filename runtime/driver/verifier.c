/* The functions through which SV-COMP's programs take input and state conditions. */
#include "model.h"

#include <limits.h>

#define NONDET_SIGNED(name, type, low, high)                        \
    type __VERIFIER_nondet_##name(void) {                           \
        return __cordon_choose(__func__, CORDON_SIGNED, low, high); \
    }

#define NONDET_UNSIGNED(name, type)                                     \
    type __VERIFIER_nondet_##name(void) {                               \
        return __cordon_choose(__func__, CORDON_UNSIGNED, 0, (type)-1); \
    }

/* A plain number, which belongs to no object. */
#define NONDET_POINTER(name)                                                                  \
    void *__VERIFIER_nondet_##name(void) {                                                    \
        return (void *)(uintptr_t)__cordon_choose(__func__, CORDON_UNSIGNED, 0, UINTPTR_MAX); \
    }

NONDET_SIGNED(char, char, CHAR_MIN, CHAR_MAX)
NONDET_SIGNED(schar, signed char, SCHAR_MIN, SCHAR_MAX)
NONDET_SIGNED(short, short, SHRT_MIN, SHRT_MAX)
NONDET_SIGNED(int, int, INT_MIN, INT_MAX)
NONDET_SIGNED(long, long, LONG_MIN, LONG_MAX)
NONDET_SIGNED(longlong, long long, LLONG_MIN, LLONG_MAX)
NONDET_SIGNED(loff_t, long long, LLONG_MIN, LLONG_MAX)
NONDET_UNSIGNED(bool, _Bool)
NONDET_UNSIGNED(_Bool, _Bool)
NONDET_UNSIGNED(uchar, unsigned char)
NONDET_UNSIGNED(ushort, unsigned short)
NONDET_UNSIGNED(uint, unsigned)
NONDET_UNSIGNED(unsigned, unsigned)
NONDET_UNSIGNED(ulong, unsigned long)
NONDET_UNSIGNED(ulonglong, unsigned long long)
NONDET_UNSIGNED(size_t, size_t)
NONDET_UNSIGNED(pthread_t, unsigned long)
NONDET_UNSIGNED(sector_t, uint64_t)
NONDET_UNSIGNED(u8, uint8_t)
NONDET_UNSIGNED(u16, uint16_t)
NONDET_UNSIGNED(u32, uint32_t)
NONDET_UNSIGNED(u64, uint64_t)
NONDET_POINTER(pointer)
NONDET_POINTER(pchar)
NONDET_POINTER(charp)

#ifdef __SIZEOF_INT128__
static unsigned __int128 choose_halves(const char *label) {
    unsigned __int128 high = __cordon_choose(label, CORDON_UNSIGNED, 0, UINT64_MAX);
    return high << 64 | __cordon_choose(label, CORDON_UNSIGNED, 0, UINT64_MAX);
}

__int128 __VERIFIER_nondet_int128(void) { return choose_halves(__func__); }
unsigned __int128 __VERIFIER_nondet_uint128(void) { return choose_halves(__func__); }
#endif

float __VERIFIER_nondet_float(void) {
    union {
        uint32_t bits;
        float value;
    } chosen = {__cordon_choose(__func__, CORDON_FLOAT_BITS, 0, UINT32_MAX)};
    return chosen.value;
}

double __VERIFIER_nondet_double(void) {
    union {
        uint64_t bits;
        double value;
    } chosen = {__cordon_choose(__func__, CORDON_DOUBLE_BITS, 0, UINT64_MAX)};
    return chosen.value;
}

void __VERIFIER_nondet_memory(void *start, size_t size) {
    __cordon_check_access(start, size, CORDON_WRITE);
    for (size_t offset = 0; offset < size; offset++) {
        ((unsigned char *)start)[offset] = __cordon_choose(__func__, CORDON_UNSIGNED, 0, UCHAR_MAX);
    }
}

void __VERIFIER_assume(int condition) { __cordon_assume(condition); }
void __VERIFIER_error(void) { __cordon_crash(CORDON_ASSERTION, "__VERIFIER_error()", NULL); }

void __VERIFIER_atomic_begin(void) { __cordon_atomic_section(1); }
void __VERIFIER_atomic_end(void) { __cordon_atomic_section(-1); }

__attribute__((weak)) void __VERIFIER_assert(int condition) {
    if (!condition) {
        __cordon_crash(CORDON_ASSERTION, "__VERIFIER_assert", NULL);
    }
}

__attribute__((weak)) void reach_error(void) {
    __cordon_crash(CORDON_ASSERTION, "reach_error()", NULL);
}
