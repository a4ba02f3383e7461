// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// The pointer reaches the function that frees it through a static variable.
#include <alloca.h>
#include <stdlib.h>

static char *handed_over;

static void sink(void)
{
    char *data = handed_over;
    free(data); // fault
}

int main(void)
{
    handed_over = alloca(10);
    sink();
    return 0;
}
