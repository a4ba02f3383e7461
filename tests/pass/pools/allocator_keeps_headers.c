// expect: true
// models: LP64 ILP32
// The allocators' own code reads before and behind its blocks, though no attribute names it.
#include <stdlib.h>
#include <string.h>

static _Alignas(8) char heap[256];
static size_t top;

__attribute__((malloc, alloc_size(1))) static void *take(size_t size)
{
    size_t rounded = (size + 7) & ~(size_t)7;
    *(size_t *)(heap + top) = rounded;
    top += 8 + rounded;
    return heap + top - rounded;
}

static void give(void *block)
{
    size_t size = *(size_t *)((char *)block - 8);
    memset(block, 0xdd, size);
    top -= (char *)block + size == heap + top ? size + 8 : 0;
}

__attribute__((malloc, alloc_size(1))) static void *counted(size_t size)
{
    size_t *block = malloc(size + 2 * sizeof *block);
    block[1] = size;
    return block + 2;
}

static size_t uncounted(void *block)
{
    size_t *start = (size_t *)block - 2;
    size_t size = start[1];
    free(start);
    return size;
}

int main(void)
{
    give(strcpy(take(3), "ab"));
    give(strcpy(take(7), "abcdef"));
    return uncounted(strcpy(counted(2), "a")) - 2;
}
