// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-free
// models: LP64 ILP32
// A pointer that has been an integer still belongs to its block.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    int *block = malloc(sizeof *block);
    uintptr_t address = (uintptr_t)block;
    free(block);
    *(int *)address = 1; // fault
    return 0;
}
