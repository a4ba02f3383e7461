// A libFuzzer target with two faults, each behind a keyword.
#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size >= 5 && memcmp(data, "READ:", 5) == 0)
        return data[size];
    if (size >= 6 && memcmp(data, "SHARE", 5) == 0)
        return 100 / (data[5] - '0') > 100;
    return 0;
}
