// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// Freeing a block loses what only it held.
#include <stdlib.h>

struct owner { char *name; };

int main(void)
{
    struct owner *owner = malloc(sizeof *owner);
    owner->name = malloc(4);
    free(owner); // fault
    return 0;
}
