// expect: true
// fuzzer: differs
// property: valid-memsafety
// After realloc, a cursor is moved by the distance between the two addresses, in integers.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *text = calloc(1, 8);
    uintptr_t old_start = (uintptr_t)text;
    uintptr_t cursor = (uintptr_t)(text + 3);
    text = realloc(text, 16);
    uintptr_t moved = (uintptr_t)text - old_start;
    *(char *)(cursor + moved) = 1;
    free(text);
    return 0;
}
