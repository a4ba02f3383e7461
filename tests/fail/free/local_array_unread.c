// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// A local array is freed after its block has ended, without being read.
#include <stdlib.h>

int main(void)
{
    int *data;
    {
        int numbers[4] = {1, 2, 3, 4};
        data = numbers;
    }
    free(data); // fault
    return 0;
}
