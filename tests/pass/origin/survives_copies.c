// expect: true
// models: LP64 ILP32
// After each way of copying it, the copy alone keeps the block reachable and usable.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    int *block = malloc(sizeof *block);
    uintptr_t address = (uintptr_t)block;
    block = NULL;
    *(int *)address = 1;

    union { uintptr_t number; int *pointer; } pun = {address};
    address = 0;
    *pun.pointer = 2;

    unsigned char bytes[sizeof block + 1];
    memcpy(bytes + 1, &pun, sizeof block);
    pun.number = 0;

    for (size_t i = 0; i < sizeof block; i++)
        ((unsigned char *)&block)[i] = bytes[i + 1];
    memset(bytes, 0, sizeof bytes);
    *block = 3;
    free(block);
    return 0;
}
