// expect: true
// property: valid-memsafety
// models: LP64 ILP32
// Every index below the count is inside the block.
#include <assert.h>
#include <stdlib.h>

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    unsigned count = __VERIFIER_nondet_uint();
    unsigned index = __VERIFIER_nondet_uint();
    if (count > 5000 || index >= count)
        return 0;
    short *items = malloc(count * sizeof *items);
    items[index] = 1;
    assert(items[index] == 1);
    free(items);
    return 0;
}
