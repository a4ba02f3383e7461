// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// A global cannot be freed.
#include <stdlib.h>

static int table[8];

int main(void)
{
    int *data = table;
    free(data); // fault
    return 0;
}
