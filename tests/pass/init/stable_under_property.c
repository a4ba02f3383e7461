// expect: true
// property: valid-memsafety
// Under a property file, an uninitialised value is the same each time that it is read.
#include <stdlib.h>

int main(void)
{
    unsigned *index = malloc(sizeof *index);
    char text[4];
    if (*index < 4)
        text[*index] = 0;
    free(index);
    return 0;
}
