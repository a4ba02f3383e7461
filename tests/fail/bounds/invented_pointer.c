// expect: false(valid-deref)
// property: valid-memsafety
// kind: invalid-pointer
// A number that was never a pointer belongs to no object.
#include <stdint.h>

int main(void)
{
    uintptr_t address = 0x12345678;
    return *(int *)address; // fault
}
