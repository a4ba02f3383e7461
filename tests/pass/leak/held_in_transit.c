// expect: true
// property: valid-memsafety
// models: LP64 ILP32
// Results, arguments and returned structs hold a block on its way.
#include <stdlib.h>

struct slice { char *start; long length, capacity; };

static struct slice make(void)
{
    return (struct slice){malloc(4), 0, 4};
}

static char *start(struct slice slice)
{
    return slice.start;
}

static void release(char *first, char *second)
{
    free(first);
    free(second);
}

int main(void)
{
    release(start(make()), start(make()));
    return 0;
}
