// expect: false(valid-deref)
// options: --all-entries
// The context is a void *, and the elements are tokens.
#include <stdlib.h>

struct bag { void *items[3]; int count; };

void *bag_create(void) { return calloc(1, sizeof(struct bag)); }

void bag_add(void *context, void *item)
{
    struct bag *bag = context;
    if (bag->count <= 3)
        bag->items[bag->count++] = item; // fault
}

void bag_destroy(void *context) { free(context); }
