// expect: true
// property: valid-memsafety
// A block that a static variable hands to a sink stays reachable.
#include <stdlib.h>

static struct pair { int first, second; } *handed_over;

static void source(void)
{
    struct pair *data = realloc(NULL, 100 * sizeof *data);
    handed_over = data;
}

int main(void)
{
    source();
    handed_over[99].second = 1;
    return 0;
}
