// expect: native
// models: LP64 ILP32
// A nested function sees the variables of the one around it.
#include <stdio.h>

int main(void)
{
    int total = 0;
    int add(int amount)
    {
        return total += amount;
    }
    add(2);
    printf("%d\n", add(3));
    return 0;
}
