// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// A block of no bytes cannot be read.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(0);
    char first = *block; // fault
    free(block);
    return first;
}
