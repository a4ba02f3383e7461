// expect: true
// property: valid-memcleanup
// What the library allocates for itself is no leak, and exit handlers run before cleanup is judged.
#include <stdio.h>
#include <stdlib.h>

static char *block;

static void release(void) { free(block); }

int main(void)
{
    block = malloc(1);
    atexit(release);
    setenv("MODE", "quiet", 1);
    fopen("left open", "w");
    exit(0);
}
