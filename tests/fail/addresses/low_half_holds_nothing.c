// expect: false(valid-memtrack)
// fuzzer: differs
// A pointer that was cut to 32 bits does not keep its block, nor does a hash of one.
#include <stdint.h>
#include <stdlib.h>

static uint32_t handle;
static uint64_t hashes[8];

int main(void)
{
    char *block = malloc(1);
    handle = (uintptr_t)block;
    for (int i = 0; i < 8; i++)
        hashes[i] = (uintptr_t)block * 0x9e3779b97f4a7c15u >> 40;
    block = NULL; // fault
    return 0;
}
