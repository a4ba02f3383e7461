// Part of the tests in which a global of another file holds a block.
#include <stdint.h>

int64_t *kept;

void keep(int64_t *block)
{
    kept = block;
}
