// expect: false(valid-memcleanup)
// property: valid-memcleanup
// kind: unreleased-memory
// A lost block is named by the property that was asked for.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    block = NULL;
    return block != NULL;
}
