// expect: false(valid-memcleanup)
// property: valid-memcleanup
// kind: unreleased-memory
// A block that a static variable hands to a sink is reachable, but never freed.
#include <stdlib.h>

static int *handed_over;

static void sink(void)
{
    int *data = handed_over;
    data[0] = 5;
}

int main(void)
{
    handed_over = malloc(100 * sizeof(int));
    sink();
    return 0;
}
