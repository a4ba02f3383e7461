// expect: false(valid-init)
// printf looks for the number in a general register, and the double is in a vector register.
#include <stdio.h>

int main(void)
{
    printf("%d\n", 1.0); // fault
    return 0;
}
