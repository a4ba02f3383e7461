// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// Shrinking a table drops the pointers in its tail.
#include <stdlib.h>

static void **table;

int main(void)
{
    table = calloc(4, sizeof *table);
    table[3] = malloc(1);
    table = realloc(table, 2 * sizeof *table); // fault
    return 0;
}
