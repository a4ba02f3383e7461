// expect: true
// models: LP64 ILP32
// However the block is aligned, rounding up to 64 bytes stays within the slack.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *block = malloc(64 + 63);
    char *aligned = (char *)(((uintptr_t)block + 63) & ~(uintptr_t)63);
    aligned[0] = aligned[63] = 1;
    free(block);
    return 0;
}
