// expect: true
// options: --all-entries
// A part is lent, so the client neither ends it nor uses it after its owner has gone.
#include <stdlib.h>

struct wheel { int size; };
struct cart { struct wheel *wheel; };

struct cart *cart_new(void)
{
    struct cart *c = malloc(sizeof *c);
    c->wheel = calloc(1, sizeof *c->wheel);
    return c;
}

struct wheel *cart_wheel(struct cart *c) { return c->wheel; }
int wheel_size(const struct wheel *w) { return w->size; }

void cart_free(struct cart *c)
{
    free(c->wheel);
    free(c);
}
