// expect: unknown(contract)
// entry: chain_remove
// options: --timeout 3
// A function that unlinks a node without looking for it fails only for one that is not in the list.
#include <stddef.h>

struct node {
    struct node *previous, *next;
    int value;
};

struct chain {
    struct node *head;
};

void node_init(struct node *node, int value) { *node = (struct node){NULL, NULL, value}; }
void chain_init(struct chain *chain) { chain->head = NULL; }

void chain_push(struct chain *chain, struct node *node)
{
    node->previous = NULL;
    node->next = chain->head;
    if (chain->head != NULL)
        chain->head->previous = node;
    chain->head = node;
}


void chain_remove(struct chain *chain, struct node *node)
{
    if (node == chain->head)
        chain->head = node->next;
    else
        node->previous->next = node->next;
    if (node->next != NULL)
        node->next->previous = node->previous;
    node->previous = node->next = NULL;
}
