// Each block is found again by clearing the low bits of a pointer into it.
// twin 1: interior-free on -DANY=call<80
#include "proofs.h"

#include <stdint.h>

struct chunk {
    struct chunk *next;
};

static struct chunk *push(struct chunk *list, size_t alignment)
{
    struct chunk *chunk = aligned_alloc(alignment, 256);
    chunk->next = list;
    return chunk;
}

int main(void)
{
    struct chunk *list = NULL;
    for (int made = 0; any(); made++) {
        if (TWIN == 1 && made > 40)
            list = push(list, 16);
        else
            list = push(list, 256);
    }
    for (int spare = 0; spare < 4; spare++)
        list = push(list, 256);
    while (list) {
        char *inside = (char *)list + 200;
        list = list->next;
        free((void *)((uintptr_t)inside & ~(uintptr_t)255));
    }
    return 0;
}
