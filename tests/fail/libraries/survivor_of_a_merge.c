// expect: false(valid-deref)
// entry: bag_last
// options: --timeout 20 --first
// A function that returns one of two handles takes any two.
#include <stdlib.h>

struct bag {
    int n;
    char *p;
};

struct bag *bag_new(void)
{
    struct bag *b = malloc(sizeof *b);
    b->n = 1;
    b->p = calloc(3, 1);
    return b;
}

void bag_free(struct bag *b)
{
    free(b->p);
    free(b);
}

struct bag *bag_merge(struct bag *a, struct bag *b)
{
    struct bag *keep = a->n > b->n ? a : b, *drop = keep == a ? b : a;
    keep->n += drop->n;
    bag_free(drop);
    return keep;
}

char bag_last(const struct bag *b) { return b->n == 4 ? b->p[3] : 0; }
