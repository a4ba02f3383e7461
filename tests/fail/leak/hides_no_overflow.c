// expect: false(valid-deref)
// kind: memory-leak heap-buffer-overflow
// Under the strict default the path goes on after a leak.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    block = malloc(4); // fault
    block[4] = 0; // fault
    free(block);
    return 0;
}
