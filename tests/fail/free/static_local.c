// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// A static local may be read after its function has returned, but not freed.
#include <stdio.h>
#include <stdlib.h>

static char *name(void)
{
    static char text[] = "static";
    return text;
}

int main(void)
{
    char *text = name();
    puts(text);
    free(text); // fault
    return 0;
}
