// expect: false(no-crash)
// A fuzz target signals a broken property with abort(), which libFuzzer reports as a crash.
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size >= 2 && data[0] == 'o' && data[1] == 'k')
        abort(); // fault
    return 0;
}
