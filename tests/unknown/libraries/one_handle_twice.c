// expect: unknown(contract)
// entry: str_set
// options: --timeout 3
// Nothing says whether the source may be the target, so there is no proof.
#include <stdlib.h>

struct str {
    char *p;
    size_t n;
};

struct str *str_new(void)
{
    struct str *s = malloc(sizeof *s);
    s->p = calloc(1, 1);
    s->n = 1;
    return s;
}

void str_set(struct str *to, const struct str *from)
{
    free(to->p);
    to->p = malloc(1);
    char *old = to == from ? 0 : from->p;
    to->p[0] = old[0];
}

void str_free(struct str *s)
{
    free(s->p);
    free(s);
}
