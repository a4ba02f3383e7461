// expect: false(no-crash)
// kind: abort
// A trap ends a fuzz target as abort() does.
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 1 && data[0] == 7)
        __builtin_trap(); // fault
    return 0;
}
