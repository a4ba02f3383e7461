// expect: false(valid-deref)
// kind: use-after-free
// models: LP64 ILP32
// The attribute names the deallocator, and the block's bytes are in use again.
#include <stddef.h>

void pool_put(void *block);
__attribute__((malloc, malloc(pool_put, 1), alloc_size(1))) void *pool_get(size_t size);

static union slot { union slot *next; char bytes[32]; } slots[4], *spare;
static int used;

void *pool_get(size_t size)
{
    union slot *slot = spare ? spare : &slots[used++];
    spare = spare ? spare->next : NULL;
    return size <= sizeof *slot ? slot : NULL;
}

void pool_put(void *block)
{
    union slot *slot = block;
    slot->next = spare;
    spare = slot;
}

int main(void)
{
    char *old = pool_get(2);
    pool_put(old);
    char *new = pool_get(20);
    new[19] = 1;
    return old[0]; // fault
}
