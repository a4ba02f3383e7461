// Only the last node has the mark at which the walk stops.
// twin 1: null-dereference on -DANY=call<80
#include "proofs.h"

struct node {
    struct node *next;
    int kind;
};

int main(void)
{
    struct node *list = calloc(1, sizeof *list), *last = list;
    int count = 0;
    while (any()) {
        last->kind = any() ? 1 : 2;
        last = last->next = calloc(1, sizeof *last);
        count += TWIN && count < 50;
    }
    last->kind = TWIN == 1 && count == 40 ? 1 : 3;
    while (list->kind != 3) {
        last = list;
        list = list->next;
        free(last);
    }
    free(list);
    return 0;
}
