// expect: true
// options: --all-entries
// A box takes a gift over, so the client no longer ends it.
#include <stdlib.h>

struct gift { int worth; };
struct box { struct gift *gift; };

struct gift *gift_new(void) { return calloc(1, sizeof(struct gift)); }
void gift_free(struct gift *g) { free(g); }
struct box *box_new(void) { return calloc(1, sizeof(struct box)); }

void box_put(struct box *b, struct gift *g)
{
    free(b->gift);
    b->gift = g;
}

void box_free(struct box *b)
{
    free(b->gift);
    free(b);
}
