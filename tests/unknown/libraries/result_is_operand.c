// expect: unknown(contract)
// entry: n_add
// options: --timeout 3
// Nothing says whether the result may be one of the operands.
#include <stdlib.h>

struct n {
    int *p;
};

void n_init(struct n *n) { n->p = calloc(1, 4); }

void n_add(struct n *r, const struct n *a, const struct n *b)
{
    int *x = a->p, *y = b->p;
    free(r->p);
    r->p = malloc(4);
    r->p[0] = x[0] ^ y[0];
}

void n_free(struct n *n) { free(n->p); }
