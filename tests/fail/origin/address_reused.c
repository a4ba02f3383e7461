// expect: false(valid-free)
// property: valid-memsafety
// kind: double-free
// A new block may have the address of a freed one.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *old = malloc(4);
    uintptr_t address = (uintptr_t)old;
    free(old);
    char *fresh = malloc(4);
    if ((uintptr_t)fresh == address)
        free(fresh);
    free(fresh); // fault
    return 0;
}
