// An array is set from its last element down, and then read.
// twin 1: uninitialised-value on -DANY=500
#include "proofs.h"

int main(void)
{
    size_t count = any() & 0xfffff;
    char *marks = malloc(count);
    for (size_t i = count; i > 0; i--)
        if (!(TWIN == 1 && i == 400))
            marks[i - 1] = 1;
    for (size_t i = 0; i < count; i++)
        if (marks[i] == 2)
            break;
    free(marks);
    return 0;
}
