// expect: false(valid-init)
// kind: uninitialised-value
// One path leaves the variable unset.
#include <stdio.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int flag;
    if (__VERIFIER_nondet_int() != 42)
        flag = 1;
    if (flag) // fault
        puts("set");
    return 0;
}
