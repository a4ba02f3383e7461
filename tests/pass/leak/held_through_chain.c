// expect: true
// property: valid-memsafety
// A block is reachable through reachable blocks, and through a pointer far outside it.
#include <stdlib.h>

struct node { struct node *next; };

static char *far;

int main(void)
{
    struct node *head = NULL;
    for (int i = 0; i < 50; i++) {
        struct node *node = malloc(sizeof *node);
        node->next = head;
        head = node;
    }
    far = (char *)head + 1000;
    return 0;
}
