// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// A pointer that was copied byte by byte keeps its bounds.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    char *copy;
    for (size_t i = 0; i < sizeof copy; i++)
        ((char *)&copy)[i] = ((char *)&block)[i];
    copy[4] = 0; // fault
    free(block);
    return 0;
}
