// expect: true
// A wrapper with the attributes hands out ordinary blocks, which a proof can fold into a list.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

struct node { struct node *next; };

__attribute__((malloc, alloc_size(1))) static void *checked(size_t size)
{
    void *block = malloc(size);
    if (!block)
        abort();
    return block;
}

int main(void)
{
    struct node *head = NULL;
    while (__VERIFIER_nondet_int()) {
        struct node *node = checked(sizeof *node);
        node->next = head;
        head = node;
    }
    while (head) {
        struct node *next = head->next;
        free(head);
        head = next;
    }
    return 0;
}
