// expect: false(valid-memcleanup)
// property: valid-memcleanup
// kind: unreleased-memory
// exit loses nothing, but cleans nothing either.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    block[0] = 0;
    exit(0);
}
