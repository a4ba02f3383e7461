// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-free
// Setting and clearing a tag does not change the origin.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    long *block = malloc(sizeof *block);
    uintptr_t tagged = (uintptr_t)block | 1;
    free(block);
    *(long *)(tagged & ~(uintptr_t)3) = 0; // fault
    return 0;
}
