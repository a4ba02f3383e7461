// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// A function is no heap block.
#include <stdlib.h>

static void idle(void)
{
}

int main(void)
{
    void *code = (void *)idle;
    free(code); // fault
    return 0;
}
