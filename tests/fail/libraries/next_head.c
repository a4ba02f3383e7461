// expect: false(valid-deref)
// entry: list_delete
// options: --timeout 20 --first
// The head that a deletion returns can be deleted in turn.
#include <stdlib.h>

struct list {
    struct list *next;
    int gen;
};

struct list *list_new(void)
{
    struct list *a = calloc(1, sizeof *a);
    a->next = calloc(1, sizeof *a);
    a->next->next = calloc(1, sizeof *a);
    return a;
}

void list_free(struct list *l)
{
    while (l) {
        struct list *n = l->next;
        free(l);
        l = n;
    }
}

struct list *list_delete(struct list *l)
{
    struct list *n = l->next;
    int g = l->gen;
    free(l);
    if (g == 1)
        return l->next;
    if (n)
        n->gen = g + 1;
    return n;
}
