// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-invalid-pointer
// A number is no block.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    uintptr_t address = 4096;
    free((void *)address); // fault
    return 0;
}
