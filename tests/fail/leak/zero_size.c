// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// A block of no bytes can be lost too.
#include <stdlib.h>

int main(void)
{
    void *block = malloc(0);
    block = NULL; // fault
    return block != NULL;
}
