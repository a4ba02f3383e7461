// A cyclic, doubly linked list is linked through a member, and its items own blocks.
// twin 1: heap-buffer-overflow on -DANY=call<40
// twin 2: memory-leak on -DANY=call<40
#include "proofs.h"

#include <stddef.h>

struct link {
    struct link *next, *previous;
};

struct item {
    char *name;
    struct link link;
};

#define ITEM(p) ((struct item *)((char *)(p) - offsetof(struct item, link)))

int main(void)
{
    struct link ring = {&ring, &ring};
    for (int count = 1; any(); count++) {
        struct item *item = malloc(sizeof *item);
        item->name = malloc(TWIN == 1 && count == 40 ? 7 : 8);
        item->link = (struct link){&ring, ring.previous};
        ring.previous->next = &item->link;
        ring.previous = &item->link;
    }
    for (int count = 1; ring.previous != &ring; count++) {
        struct item *item = ITEM(ring.previous);
        item->link.previous->next = &ring;
        ring.previous = item->link.previous;
        item->name[7] = 0;
        if (!(TWIN == 2 && count == 40))
            free(item->name);
        free(item);
    }
    return 0;
}
