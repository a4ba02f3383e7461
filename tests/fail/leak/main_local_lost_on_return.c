// expect: false(valid-memtrack)
// property: valid-memsafety
// An early return from main loses a block held only by a local of main.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int *score = malloc(sizeof *score);
    *score = __VERIFIER_nondet_int();
    if (*score < 0)
        return 0;
    free(score);
    return 0;
}
