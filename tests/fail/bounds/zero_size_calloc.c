// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// A block of no elements cannot be written.
#include <stdlib.h>

extern unsigned char __VERIFIER_nondet_uchar(void);

int main(void)
{
    int *block = calloc(__VERIFIER_nondet_uchar(), sizeof *block);
    *block = 1; // fault
    free(block);
    return 0;
}
