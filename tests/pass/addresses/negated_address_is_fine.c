// expect: true
// An address that is negated twice is the same address.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    uintptr_t hidden = -(uintptr_t)block;
    char *again = (char *)-hidden;
    *again = 1;
    free(block);
    return 0;
}
