// expect: false(valid-init)
// kind: uninitialised-value
// Arguments, arithmetic and results carry the missing bits along.
#include <stdio.h>

static int next(int value)
{
    return value + 1;
}

int main(void)
{
    int start;
    int result = next(start);
    if (result > 3) // fault
        puts("large");
    return 0;
}
