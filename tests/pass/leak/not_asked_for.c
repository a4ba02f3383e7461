// expect: true
// options: --checks valid-deref,valid-free
// Only the chosen properties are checked.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    block = NULL;
    return block != NULL;
}
