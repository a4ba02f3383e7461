// expect: false(valid-deref)
// kind: null-dereference
// A path that cannot be followed does not hide a fault on another.
#include <stddef.h>

extern int __VERIFIER_nondet_int(void);

void transmit(const char *text);

int main(void)
{
    int *nothing = NULL;
    if (__VERIFIER_nondet_int() != 5)
        transmit("text");
    else
        *nothing = 1; // fault
    return 0;
}
