// The items of each group point back to it, and both kinds of node have one size.
// twin 1: use-after-free on -DANY=call<50
#include "proofs.h"

struct item {
    struct item *next;
    struct group *owner;
};

struct group {
    struct item *items;
    struct group *next;
};

int main(void)
{
    struct group *groups = NULL;
    do {
        struct group *group = malloc(sizeof *group);
        group->items = NULL;
        group->next = groups;
        groups = group;
        do {
            struct item *item = malloc(sizeof *item);
            item->owner = group;
            item->next = group->items;
            group->items = item;
        } while (any());
    } while (any());
    while (groups) {
        struct group *next = groups->next;
        for (int count = 1; groups->items; count += TWIN) {
            struct item *item = groups->items;
            item->owner->items = item->next;
            if (TWIN == 1 && count == 40)
                free(item->owner);
            free(item);
        }
        free(groups);
        groups = next;
    }
    return 0;
}
