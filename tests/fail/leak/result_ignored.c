// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// A temporary holds nothing after its last use, although the program never ends.
#include <stdlib.h>

static void *make(void)
{
    return malloc(4);
}

int main(void)
{
    make();
    for (;;) {
    }
    return 0;
}
