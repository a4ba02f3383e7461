// expect: false(valid-free)
// kind: double-free
// The pointer is the deallocator's second parameter, and the size is a product.
#include <stddef.h>

struct arena { size_t used; char bytes[64]; };

void arena_drop(struct arena *arena, void *block) { (void)arena, (void)block; }

__attribute__((malloc, malloc(arena_drop, 2), alloc_size(2, 3)))
void *arena_take(struct arena *arena, size_t count, size_t size)
{
    count *= size;
    arena->used += count;
    return arena->bytes + arena->used - count;
}

int main(void)
{
    static struct arena arena;
    int *pair = arena_take(&arena, 2, sizeof *pair);
    pair[1] = 0;
    arena_drop(&arena, pair);
    arena_drop(&arena, pair); // fault
    return 0;
}
