// expect: false(valid-free)
// property: valid-memsafety
// kind: double-free
// A block of the same size that was allocated in between does not make the old pointer valid.
#include <stdlib.h>

int main(void)
{
    char *old = malloc(16);
    free(old);
    char *fresh = malloc(16);
    free(old); // fault
    free(fresh);
    return 0;
}
