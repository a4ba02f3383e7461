// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// Both the size and the index are input.
#include <stdlib.h>

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    unsigned count = __VERIFIER_nondet_uint();
    unsigned index = __VERIFIER_nondet_uint();
    if (count < 100 || count > 5000 || index > count)
        return 0;
    short *items = malloc(count * sizeof *items);
    items[index] = 1; // fault
    free(items);
    return 0;
}
