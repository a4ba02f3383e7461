// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-free
// models: LP64 ILP32
// The next node is read from one that has just been freed.
#include <stdlib.h>

struct node { struct node *next; };

int main(void)
{
    struct node *head = malloc(sizeof *head);
    head->next = NULL;
    while (head) {
        free(head);
        head = head->next; // fault
    }
    return 0;
}
