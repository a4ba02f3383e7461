// An array of any length holds indices into another.
// twin 1: heap-buffer-overflow on -DANY=400
#include "proofs.h"

int main(void)
{
    unsigned count = any();
    if (count < 1 || count > 100000)
        return 0;
    unsigned *order = malloc(count * sizeof *order);
    char *marks = calloc(count, 1);
    for (unsigned i = 0; i < count; i++)
        order[i] = TWIN == 1 && i == 300 ? count : count - 1 - i;
    for (unsigned i = 0; i < count; i++)
        marks[order[i]] = 1;
    free(order);
    free(marks);
    return 0;
}
