// expect: false(valid-memcleanup)
// property: valid-memcleanup
// kind: unreleased-memory
// with: ../../pass/leak/other_unit_keeper.c
// A block that a global of another file holds is still allocated at the end.
#include <stdint.h>
#include <stdlib.h>

void keep(int64_t *block);

int main(void)
{
    keep(calloc(1, sizeof(int64_t)));
    return 0;
}
