// expect: false(valid-deref)
// kind: write-to-constant
// The library must not write to a fuzz target's input either.
#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 2 && data[0] == '#')
        memset((void *)data, ' ', 2); // fault
    return 0;
}
