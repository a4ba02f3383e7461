// expect: true
// models: LP64 ILP32
// A pointer to a member that is no array leads back to the whole struct.
#include <stddef.h>
#include <stdlib.h>

struct link { struct link *next; };
struct item { int key; struct link link; int value; };

int main(void)
{
    struct link *link = &((struct item *)calloc(1, sizeof(struct item)))->link;
    struct item *item = (struct item *)((char *)link - offsetof(struct item, link));
    item->key = item->value + 1;
    free(item);
    return 0;
}
