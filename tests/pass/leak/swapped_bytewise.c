// expect: true
// property: valid-memsafety
// While two pointers are swapped byte by byte, neither block is lost.
#include <stdlib.h>

int main(void)
{
    char *first = malloc(1), *second = malloc(2);
    char *a = (char *)&first, *b = (char *)&second;
    for (size_t i = 0; i < sizeof first; i++) {
        char byte = a[i];
        a[i] = b[i];
        b[i] = byte;
    }
    first[1] = 0;
    free(first);
    free(second);
    return 0;
}
