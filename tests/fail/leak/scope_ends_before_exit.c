// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// A variable holds nothing once its block has ended.
#include <stdlib.h>

int main(void)
{
    {
        char *block = malloc(4);
        block[0] = 0;
    }
    exit(0);
}
