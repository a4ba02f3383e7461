// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// models: LP64 ILP32
// The loop runs one element too far.
#include <stdlib.h>

int main(void)
{
    int *numbers = malloc(10 * sizeof *numbers);
    for (int i = 0; i <= 10; i++)
        numbers[i] = i; // fault
    free(numbers);
    return 0;
}
