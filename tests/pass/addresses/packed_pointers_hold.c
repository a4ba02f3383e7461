// expect: true
// fuzzer: differs
// A block stays reachable through two halves, a shifted address, a tagged one and an aligned one.
#include <stdint.h>
#include <stdlib.h>

static uint32_t low, high;
static uint64_t shifted, tagged, aligned;

int main(void)
{
    uintptr_t address = (uintptr_t)calloc(1, 1);
    low = address;
    high = address >> 32;
    shifted = (uintptr_t)calloc(1, 1) >> 4;
    tagged = (uintptr_t)calloc(1, 1) << 16 | 0xbeef;
    aligned = ((uintptr_t)calloc(2, 65536) + 65535) & ~(uintptr_t)65535;
    address = 0;
    return *(char *)((uint64_t)high << 32 | low) + *(char *)(shifted << 4) + *(char *)(tagged >> 16)
           + *(char *)aligned;
}
