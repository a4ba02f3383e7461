// expect: false(valid-free)
// entry: item_free
// options: --timeout 20 --first
// An item that a container gives back is the client's again.
#include <stdlib.h>

struct item {
    char *p;
    int seen;
};

struct queue {
    struct item *head;
};

struct queue *queue_new(void) { return calloc(1, sizeof(struct queue)); }

void queue_free(struct queue *q)
{
    if (q->head) {
        free(q->head->p);
        free(q->head);
    }
    free(q);
}

void item_free(struct item *i)
{
    if (i->seen)
        free(i->p);
    free(i->p);
    free(i);
}

struct item *queue_pop(struct queue *q)
{
    struct item *i = q->head;
    q->head = 0;
    if (i)
        i->seen = 1;
    return i;
}

struct item *item_new(void)
{
    struct item *i = calloc(1, sizeof *i);
    i->p = malloc(1);
    return i;
}

void queue_put(struct queue *q, struct item *i)
{
    if (q->head) {
        free(q->head->p);
        free(q->head);
    }
    q->head = i;
}
