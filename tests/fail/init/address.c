// expect: false(valid-init)
// kind: uninitialised-value
// An uninitialised index decides an address, even one that is always in bounds.
#include <stdlib.h>

int main(void)
{
    int table[4] = {0};
    unsigned *index = malloc(sizeof *index);
    table[*index & 3] = 1; // fault
    free(index);
    return table[0];
}
