// A pointer into the far end of a large block dies with it.
#include "capacity.h"

int main(void)
{
    char *block = calloc(3 << 20, 1), *late = stored(block + 3000000);
    if (slip()) {
        free(block);
        block = calloc(3 << 20, 1);
    }
    int value = *late; // fault
    free(block);
    return value;
}
