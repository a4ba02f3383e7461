// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// The first violation on a path is the one that counts.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    block = malloc(4); // fault
    block[4] = 0;
    return 0;
}
