// The fault needs the second block to lie below the first.
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *first = malloc(1), *second = malloc(1);
    if ((uintptr_t)second < (uintptr_t)first)
        free(first);
    free(first);
    free(second);
}
