// expect: true
// property: valid-memsafety
// with: other_unit_keeper.c
// A global of another file keeps the block reachable.
#include <stdint.h>
#include <stdlib.h>

void keep(int64_t *block);

int main(void)
{
    keep(calloc(100, sizeof(int64_t)));
    return 0;
}
