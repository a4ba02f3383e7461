// A singly linked list is built, reversed and freed.
// twin 1: memory-leak on -DANY=call<80
// twin 2: use-after-free on -DANY=call<80
#include "proofs.h"

struct node {
    struct node *next;
    int value;
};

int main(void)
{
    struct node *list = NULL, *reversed = NULL;
    while (any()) {
        struct node *node = malloc(sizeof *node);
        *node = (struct node){list, any()};
        list = node;
    }
    for (int count = 1; list; count++) {
        struct node *next = list->next;
        list->next = TWIN == 1 && count == 40 ? NULL : reversed;
        reversed = list;
        list = next;
    }
    for (int count = 1; reversed; count++) {
        struct node *next = reversed->next;
        free(reversed);
        if (TWIN == 2 && count == 40)
            next = reversed->next;
        reversed = next;
    }
    return 0;
}
