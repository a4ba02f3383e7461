// expect: false(valid-deref)
// A fuzz target must leave its input alone; libFuzzer reports this as a crash.
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0)
        ((uint8_t *)data)[size - 1] = 0; // fault
    return 0;
}
