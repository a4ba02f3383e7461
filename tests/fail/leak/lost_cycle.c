// expect: false(valid-memtrack)
// property: valid-memsafety
// Two blocks point at each other, but nothing else points at either.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

struct peer { struct peer *other; };
static struct peer *pair;

static void introduce(void)
{
    pair = malloc(sizeof *pair);
    pair->other = malloc(sizeof *pair);
    pair->other->other = pair;
}

int main(void)
{
    introduce();
    if (__VERIFIER_nondet_int() == 9)
        pair = NULL;
    return 0;
}
