// expect: unknown(unsupported)
// What is not modelled has no answer.
#include <stdio.h>

int main(void)
{
    return printf("%1$d\n", 1);
}
