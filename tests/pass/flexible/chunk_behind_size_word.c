// expect: true
// models: LP64 ILP32
// The block has a header of the allocator's, and its size is a multiple of the struct's.
#include <stdlib.h>
#include <string.h>

struct chunk { struct chunk *next; unsigned char bytes[8]; };

static void *allocate(size_t size)
{
    long long *block = malloc(size + 8);
    *block = size;
    return block + 1;
}

int main(void)
{
    struct chunk *chunk = allocate(sizeof *chunk * 64);
    memset(chunk->bytes, 1, 700);
    int sum = chunk->bytes[600];
    for (int i = 0; i < 700; i += 100)
        sum += chunk->bytes[i];
    free((long long *)chunk - 1);
    return sum - 8;
}
