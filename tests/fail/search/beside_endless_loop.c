// expect: false(valid-deref)
// property: valid-memsafety
// kind: null-dereference
// Loops that never end, on either side of a branch, do not starve the faulty path.
#include <stddef.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    volatile unsigned long long turns = 0;
    int *nothing = NULL;
    if (__VERIFIER_nondet_int())
        for (;;)
            turns++;
    if (!__VERIFIER_nondet_int())
        for (;;)
            turns++;
    *nothing = 1; // fault
    return 0;
}
