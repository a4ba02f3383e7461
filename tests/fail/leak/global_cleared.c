// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// Filling the memory that held the pointer loses the block.
#include <stdlib.h>
#include <string.h>

static void *slots[4];

int main(void)
{
    slots[2] = malloc(4);
    memset(slots, 0, sizeof slots); // fault
    return 0;
}
