// expect: false(no-crash)
// kind: division-overflow division-overflow division-overflow division-overflow division-overflow
// The quotient of the least integer and -1 does not fit, and the remainder traps with it.
#include <limits.h>
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int x = __VERIFIER_nondet_int(), y = __VERIFIER_nondet_int();
    if (y == 0)
        return 0;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return x % y; // fault
    case 1:
        return INT_MIN / y; // fault
    case 2:
        return x % -1; // fault
    case 3:
        return LLONG_MIN / y; // fault
    case 4:
        return div(x, y).quot; // fault
    }
    return 0;
}
