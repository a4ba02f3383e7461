// expect: false(valid-free)
// property: valid-memsafety
// kind: interior-free
// The end of one block is never the start of the next.
#include <stdlib.h>

int main(void)
{
    char *first = malloc(16);
    char *second = malloc(16);
    free(first + 16); // fault
    free(second);
    return 0;
}
