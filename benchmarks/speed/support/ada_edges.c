/* Gives libFuzzer the edges of Ada code, which GCC reports through a call that libFuzzer rejects.
 * The map is small, since libFuzzer clears and scans all of it for each run. */
#include <stdint.h>

enum { EDGE_BITS = 11 };

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t counters[1 << EDGE_BITS];
static uint32_t previous;

void adainit(void);

void __wrap___sanitizer_cov_trace_pc(void)
{
    uint32_t place = (uint32_t)(uintptr_t)__builtin_return_address(0);
    uint32_t block = place * 2654435761u >> (32 - EDGE_BITS);
    counters[block ^ previous]++;
    previous = block >> 1;
}

int LLVMFuzzerInitialize(void)
{
    adainit();
    return 0;
}
