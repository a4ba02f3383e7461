// expect: false(valid-init)
// kind: uninitialised-value
// Setting one bit-field does not set its neighbour in the same byte.
#include <stdio.h>

struct flags { unsigned ready : 1, failed : 1; };

int main(void)
{
    struct flags flags;
    flags.ready = 1;
    if (flags.ready)
        puts("ready");
    if (flags.failed) // fault
        puts("failed");
    return 0;
}
