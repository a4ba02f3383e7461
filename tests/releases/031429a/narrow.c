// The size wraps only where it has 32 bits.
#include <stdlib.h>
#include "limit.h"

void reserve(const long *first, int mode, unsigned long wanted)
{
    if (mode == 2 && wanted == LIMIT + EXTRA && *first == -2) {
        int *numbers = malloc(wanted * sizeof *numbers);
        numbers[1] = 0;
        free(numbers);
    }
}
