// expect: true
// The built-in gives storage with the alignment that it was asked for, in bits.
#include <assert.h>
#include <stdint.h>

int main(void)
{
    char *line = __builtin_alloca_with_align(64, 512);
    assert((uintptr_t)line % 64 == 0);
    return 0;
}
