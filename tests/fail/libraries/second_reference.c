// expect: false(valid-free)
// entry: obj_unref
// options: --timeout 20 --first
// A client that has two references gives up both.
#include <stdlib.h>

struct obj {
    int refs;
    int shared;
    char *p;
};

struct obj *obj_new(void)
{
    struct obj *o = malloc(sizeof *o);
    o->refs = 1;
    o->shared = 0;
    o->p = malloc(1);
    return o;
}

struct obj *obj_ref(struct obj *o)
{
    o->refs = 2;
    o->shared = 1;
    return o;
}

void obj_unref(struct obj *o)
{
    if (--o->refs)
        return;
    if (o->shared)
        free(o->p);
    free(o->p);
    free(o);
}
