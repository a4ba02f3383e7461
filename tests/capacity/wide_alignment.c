// Objects keep alignments of 64 KiB.
#include "capacity.h"

static _Alignas(65536) struct { char bytes[16]; } global;

int main(void)
{
    _Alignas(65536) char local[16];
    char *small = malloc(1), *block = aligned_alloc(65536, 65536);
    assert((uintptr_t)stored(global.bytes) % 65536 == 0);
    assert((uintptr_t)stored(local) % 65536 == 0);
    assert((uintptr_t)stored(block) % 65536 == 0);
    char *header = (char *)((uintptr_t)stored(block + 50000) & ~(uintptr_t)65535);
    header[65535 + slip()] = 1; // fault
    free(small);
    free(block);
}
