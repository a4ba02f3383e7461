// expect: false(valid-free)
// fuzzer: differs
// property: valid-memsafety
// kind: double-free
// Either of two blocks may lie lower.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *first = malloc(4);
    char *second = malloc(4);
    if ((uintptr_t)second < (uintptr_t)first)
        free(first);
    free(second);
    free(first); // fault
    return 0;
}
