// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// models: LP64 ILP32
// The block is lost at the step that overwrites its only pointer.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    block = malloc(8); // fault
    free(block);
    return 0;
}
