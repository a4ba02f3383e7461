// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// The block has the size of a pointer, not of the struct.
#include <stdlib.h>

struct point { double x, y, z; };

int main(void)
{
    struct point origin = {0, 0, 0};
    struct point *copy = malloc(sizeof copy);
    *copy = origin; // fault
    free(copy);
    return 0;
}
