// expect: false(valid-free)
// property: valid-memsafety
// kind: double-free
// realloc ends the old block, even when it shrinks it.
#include <stdlib.h>

int main(void)
{
    char *old = malloc(32);
    char *fresh = realloc(old, 8);
    free(old); // fault
    free(fresh);
    return 0;
}
