/* FAULTY: false(valid-memtrack) */
#include <stdlib.h>

struct node {
    struct node *next;
    int value;
};

int main(void) {
    struct node *head = NULL;
    for (int value = 0; value < SIZE; value++) {
        struct node *node = malloc(sizeof *node);
        *node = (struct node){head, value};
        head = node;
    }
    while (head != NULL && !(FAULTY && head->value == 0)) {
        struct node *next = head->next;
        free(head);
        head = next;
    }
    return 0;
}
