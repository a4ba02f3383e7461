// expect: false(valid-free)
// realloc() may keep the block where it is, and the branch for that frees twice.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *block = malloc(64);
    uintptr_t before = (uintptr_t)block;
    block = realloc(block, 32);
    if ((uintptr_t)block == before)
        free(block);
    free(block); // fault
    return 0;
}
