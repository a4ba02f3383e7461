// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// An access that starts inside the block must also end there.
#include <stdlib.h>

int main(void)
{
    int *numbers = malloc(7);
    numbers[1] = 0; // fault
    free(numbers);
    return 0;
}
