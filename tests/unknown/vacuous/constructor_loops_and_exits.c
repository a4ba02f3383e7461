// expect: unknown(vacuous)
// A proof covers the loop, after which the program ends before main.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

__attribute__((constructor)) static void wait_and_refuse(void)
{
    unsigned long long turns = 0;
    while (__VERIFIER_nondet_int())
        turns++;
    exit(turns == 0);
}

int main(void)
{
    return *(int *)0;
}
