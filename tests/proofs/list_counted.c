// An array has as many elements as a list has nodes.
// twin 1: heap-buffer-overflow on -DANY=call<80
#include "proofs.h"

struct node {
    struct node *next;
};

int main(void)
{
    struct node *list = NULL;
    size_t count = 0;
    for (int turn = 0; count < 100000 && any(); turn += TWIN) {
        struct node *node = malloc(sizeof *node);
        node->next = list;
        list = node;
        count += !(TWIN == 1 && turn == 40);
    }
    int *ranks = malloc(count * sizeof *ranks);
    for (size_t at = 0; list; at++) {
        struct node *next = list->next;
        ranks[at] = 0;
        free(list);
        list = next;
    }
    free(ranks);
    return 0;
}
