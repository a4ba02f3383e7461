// expect: true
// property: valid-memsafety
// Null may be freed, and so may a pointer that has come back to the start of its block.
#include <stdlib.h>

extern unsigned char __VERIFIER_nondet_uchar(void);

int main(void)
{
    char *nothing = NULL;
    free(nothing);
    char *block = realloc(nothing, 10);
    int step = __VERIFIER_nondet_uchar();
    block += step;
    free(block - step);
    return 0;
}
