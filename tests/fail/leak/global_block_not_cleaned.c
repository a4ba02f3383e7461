// expect: false(valid-memcleanup)
// property: valid-memcleanup
// A block still held by a global at the end has not been released.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

static int *table;

static int *table_slot(int key)
{
    if (!table)
        table = calloc(4, sizeof *table);
    return &table[key & 3];
}

int main(void)
{
    *table_slot(__VERIFIER_nondet_int()) = 1;
    return 0;
}
