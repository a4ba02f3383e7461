// expect: false(valid-deref)
// property: valid-memsafety
// One entry of the table is null.
#include <stddef.h>

extern unsigned __VERIFIER_nondet_uint(void);

static int one(void)
{
    return 1;
}

static int (*const handlers[3])(void) = {one, NULL, one};

int main(void)
{
    return handlers[__VERIFIER_nondet_uint() % 3](); // fault
}
