/* Hands the chosen entry point to libFuzzer. */
#include "edges.h"
#include "native.h"

int LLVMFuzzerRunDriver(int *count, char ***values, int (*target)(const uint8_t *, size_t));

__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t counters[EDGE_COUNT];

__attribute__((no_sanitize_address)) void __cordon_native___sanitizer_cov_trace_pc(void)
{
    counters[edge_to(__builtin_return_address(0))]++;
}

static int try_input(const uint8_t *data, size_t size)
{
    previous_block = 0;
    return __cordon_native_try(data, size);
}

int main(int count, char **values)
{
    __cordon_native_prepare();
    return LLVMFuzzerRunDriver(&count, &values, try_input);
}
