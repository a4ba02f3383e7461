// A list is built, measured, appended to and freed, all by recursion.
// twin 1: memory-leak on -DANY=50
// twin 2: double-free on -DANY=50
// twin 3: memory-leak on -DANY=50
// twin 4: use-after-free on -DANY=39
#include "proofs.h"

struct node {
    struct node *next;
    int value;
};

static struct node *build(int count)
{
    if (count <= 0)
        return NULL;
    struct node *node = malloc(sizeof *node);
    node->value = count;
    node->next = build(count - 1);
    return node;
}

static int length(struct node *list)
{
    return list ? 1 + length(list->next) : 0;
}

static struct node *append(struct node *list, int depth)
{
    if (!list)
        return calloc(1, sizeof *list);
    list->next = append(TWIN == 1 && depth == 40 ? NULL : list->next, depth + 1);
    return list;
}

static void release(struct node *list, int depth)
{
    if (!list)
        return;
    release(list->next, depth + 1);
    if (TWIN == 2 && depth == 40)
        free(list->next);
    if (!(TWIN == 3 && depth == 40))
        free(list);
}

int main(void)
{
    struct node *list = append(build(any()), 0);
    int count = length(list);
    release(list, 0);
    if (TWIN == 4 && count == 40)
        return list->value;
    return 0;
}
