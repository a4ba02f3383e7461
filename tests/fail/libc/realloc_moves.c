// expect: false(valid-deref)
// kind: use-after-free
// realloc ends the old block even when it shrinks.
#include <stdlib.h>

int main(void)
{
    char *old = calloc(8, 1);
    char *shrunk = realloc(old, 4);
    return old[0] + shrunk[0]; // fault
}
