// expect: false(valid-init)
// A long double is passed on the stack, and a double in a register.
#include <stdio.h>

int main(void)
{
    printf("%f\n", 1.0L); // fault
    return 0;
}
