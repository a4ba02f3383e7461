// expect: true
// property: valid-memsafety
// Jumping back within a block keeps its variables alive.
#include <stddef.h>

int main(void)
{
    int *earlier = NULL;
    int turns = 0;
    again:;
    int value = 7;
    if (earlier)
        value = *earlier;
    earlier = &value;
    if (++turns < 3)
        goto again;
    return value != 7;
}
