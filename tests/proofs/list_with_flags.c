// A flag in each node tells whether it owns a payload of its own type.
// twin 1: double-free on -DANY=1-(call==119)
// twin 2: memory-leak on -DANY=1-(call==119)
#include "proofs.h"

struct node {
    struct node *next;
    struct node *payload;
    int kind;
};

int main(void)
{
    struct node *list = NULL;
    for (int count = 1;; count += TWIN != 0) {
        struct node *node = malloc(sizeof *node);
        node->next = list;
        node->payload = node;
        node->kind = any() & 1;
        if (any() & (count < 39)) {
            node->kind = 2;
            node->payload = malloc(sizeof *node);
            node->payload->next = NULL;
        }
        if (TWIN == 1 && count == 40)
            node->kind = 2;
        if (TWIN == 2 && count == 38)
            node->kind = 1;
        list = node;
        if (!any())
            break;
    }
    while (list) {
        struct node *next = list->next;
        if (list->kind == 2)
            free(list->payload);
        free(list);
        list = next;
    }
    return 0;
}
