// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// Adding the distance to another block gives its address, but not its origin.
#include <stddef.h>
#include <stdlib.h>

int main(void)
{
    char *first = malloc(8);
    char *second = malloc(8);
    ptrdiff_t distance = second - first;
    first[distance] = 0; // fault
    free(first);
    free(second);
    return 0;
}
