// expect: false(valid-free)
// An address with its top bit set is greater than the plain address, so the block is freed twice.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    int *block = malloc(sizeof *block);
    uintptr_t marked = (uintptr_t)block | (uintptr_t)1 << 63;
    if (marked > (uintptr_t)block)
        free(block);
    free(block); // fault
    return 0;
}
