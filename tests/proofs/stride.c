// A pointer moves in steps of two, and meets its end exactly.
// twin 1: heap-buffer-overflow on -DANY=40000
#include "proofs.h"

int main(void)
{
    int pairs = any();
    if (pairs < 1 || pairs > 100000)
        return 0;
    int size = 2 * pairs - (TWIN == 1 && pairs == 40000);
    char *bytes = malloc(size);
    for (char *p = bytes; p != bytes + size; p += 2)
        p[0] = p[1] = 0;
    free(bytes);
    return 0;
}
