/* Hands the chosen entry point to AFL++, in its persistent mode. Alone, it runs the named file. */
#include "edges.h"
#include "native.h"

#include <stdio.h>
#include <stdlib.h>

enum { RUNS_PER_PROCESS = 10000, LONGEST_INPUT = 1 << 20 };

extern uint8_t *__afl_area_ptr;
extern uint8_t *__afl_fuzz_ptr;
extern uint32_t *__afl_fuzz_len;
void __afl_manual_init(void);
int __afl_persistent_loop(unsigned runs);

int __afl_sharedmem_fuzzing = 1;

/* afl-fuzz looks for these in the executable. */
const char __cordon_native_afl_modes[] = "##SIG_AFL_PERSISTENT##\0##SIG_AFL_DEFER_FORKSRV##";

__attribute__((no_sanitize_address)) void __cordon_native___sanitizer_cov_trace_pc(void)
{
    __afl_area_ptr[edge_to(__builtin_return_address(0))]++;
}

static int try_file(const char *path)
{
    static uint8_t data[LONGEST_INPUT];
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        return EXIT_FAILURE;
    }
    return __cordon_native_try(data, fread(data, 1, sizeof data, file));
}

int main(int count, char **values)
{
    __cordon_native_prepare();
    if (count > 1) {
        return try_file(values[1]);
    }
    __afl_manual_init();
    while (__afl_persistent_loop(RUNS_PER_PROCESS)) {
        previous_block = 0;
        __cordon_native_try(__afl_fuzz_ptr, *__afl_fuzz_len);
    }
    return EXIT_SUCCESS;
}
