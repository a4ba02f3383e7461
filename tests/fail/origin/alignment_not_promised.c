// expect: false(valid-deref)
// property: valid-memsafety
// kind: null-dereference
// Nothing is known of an address beyond its alignment.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    int *nothing = NULL;
    if ((uintptr_t)block % 4096 == 256)
        *nothing = 1; // fault
    free(block);
    return 0;
}
