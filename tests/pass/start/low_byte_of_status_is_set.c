// expect: true
// Only the low byte of the exit status reaches the parent.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    union { int whole; char low; } status;
    status.low = 0;
    if (__VERIFIER_nondet_int())
        exit(status.whole);
    return status.whole;
}
