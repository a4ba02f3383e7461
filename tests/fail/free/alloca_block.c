// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// Memory from alloca outlives its block and may be read, but is not on the heap.
#include <alloca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char *data;
    {
        data = alloca(8);
        strcpy(data, "stack");
    }
    puts(data);
    free(data); // fault
    return 0;
}
