// Loops that only the prover can decide, and a handle for sequences of calls.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
    struct node *next;
    int key;
};

struct node *node_new(void) { return calloc(1, sizeof(struct node)); }
int node_key(const struct node *node) { return node->key; }
void node_free(struct node *node) { free(node); }

int main(void)
{
    char line[1000];
    struct node *list = NULL;
    int blanks = 0;
    while (rand()) {
        struct node *node = node_new();
        node->next = list;
        list = node;
    }
    while (list) {
        struct node *next = list->next;
        node_free(list);
        list = next;
    }
    if (fgets(line, sizeof line, stdin)) {
        for (size_t i = 0; i < strlen(line); i++)
            blanks += line[i] == ' ';
    }
    return blanks;
}
