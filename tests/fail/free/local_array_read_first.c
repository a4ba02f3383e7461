// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// The read of the dead array comes before the invalid free, so it is the violation.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int *data;
    {
        int numbers[4] = {1, 2, 3, 4};
        data = numbers;
    }
    printf("%d\n", data[0]); // fault
    free(data);
    return 0;
}
