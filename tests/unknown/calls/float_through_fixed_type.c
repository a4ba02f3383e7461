// expect: unknown(unsupported)
// Whether printf saves the vector registers depends on a register that this call does not set.
#include <stdio.h>

int main(void)
{
    ((int (*)(const char *, double))printf)("%f\n", 1.0);
    return 0;
}
