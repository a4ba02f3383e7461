/* A main program that gives a fuzz target RUNS inputs of 256 printable bytes. */
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(void)
{
    static uint8_t data[256];
    uint32_t state = 1;
    for (long run = 0; run < RUNS; run++) {
        for (size_t i = 0; i < sizeof data; i++) {
            state = state * 1664525 + 1013904223;
            data[i] = (uint8_t)(' ' + (state >> 24) % 95);
        }
        LLVMFuzzerTestOneInput(data, sizeof data);
    }
    return 0;
}
