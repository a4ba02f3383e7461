// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// models: ILP32
// With a 32-bit size_t the product wraps, and the block is too small.
#include <stdlib.h>

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    unsigned count = __VERIFIER_nondet_uint();
    if (count < 4 || count * sizeof(int) > 4000)
        return 0;
    int *items = malloc(count * sizeof(int));
    items[3] = 1; // fault
    free(items);
    return 0;
}
