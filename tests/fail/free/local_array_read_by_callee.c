// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// A callee reads the dead array before it is freed.
#include <stdio.h>
#include <stdlib.h>

static void show(const long *data)
{
    printf("%ld\n", data[0]); // fault
}

int main(void)
{
    long *data;
    {
        long numbers[2] = {5, 6};
        data = numbers;
    }
    show(data);
    free(data);
    return 0;
}
