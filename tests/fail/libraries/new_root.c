// expect: false(valid-free)
// entry: tree_free
// options: --timeout 20 --first
// The client may free the root that a rotation returns, in place of the old one.
#include <stdlib.h>

struct tree {
    struct tree *l, *r;
    int turned;
};

struct tree *tree_new(void)
{
    struct tree *t = calloc(1, sizeof *t);
    t->r = calloc(1, sizeof *t);
    return t;
}

struct tree *tree_rotate(struct tree *t)
{
    struct tree *r = t->r;
    if (!r)
        return t;
    t->r = r->l;
    r->l = t;
    r->turned = 1;
    return r;
}

void tree_free(struct tree *t)
{
    if (t->turned)
        free(t->l);
    free(t->l);
    free(t->r);
    free(t);
}
