// expect: true
// An aligned block is as aligned as was asked for, whatever its size.
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    size_t alignment = (size_t)32 << (rand() & 7);
    char *line = aligned_alloc(64, 128);
    void *page;
    if (posix_memalign(&page, alignment, 3) == 0) {
        assert((uintptr_t)page % alignment == 0);
        free(page);
    }
    assert(((uintptr_t)line & 63) == 0);
    line[127] = 1;
    free(line);
}
