// One value keeps the block to the end.
#include <stdlib.h>

int __VERIFIER_nondet_int(void);

int main(void)
{
    static char *kept;
    kept = malloc(1);
    if (__VERIFIER_nondet_int() != 31)
        free(kept);
}
