// Each node owns a string of any length.
// twin 1: heap-buffer-overflow on -DANY=call<200?90:0
#include "proofs.h"

struct node {
    struct node *next;
    char *text;
};

int main(void)
{
    struct node *list = NULL;
    for (unsigned length; (length = any()) != 0;) {
        struct node *node = malloc(sizeof *node);
        *node = (struct node){list, malloc(length)};
        memset(node->text, 'x', length);
        node->text[length - 1] = TWIN == 1 && length == 90 && list && list->next;
        list = node;
    }
    while (list) {
        struct node *next = list->next;
        for (const char *end = list->text; *end; end++) {
        }
        free(list->text);
        free(list);
        list = next;
    }
    return 0;
}
