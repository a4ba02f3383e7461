// expect: unknown(timeout)
// property: valid-memsafety
// options: --timeout 1
// A search that has not reached the end of a loop never says true.
#include <stdint.h>

int main(void)
{
    uint64_t state = 1;
    char text[4];
    for (uint64_t turn = 0; turn < 1ull << 60; turn++)
        state = state * 6364136223846793005u + (state >> 33) + 1;
    text[state % 4096] = 0;
    return 0;
}
