// An index stays below a length that is input.
// twin 1: heap-buffer-overflow on -DANY=70001
// twin 2: heap-buffer-overflow on -DANY=300
#include "proofs.h"

int main(void)
{
    int length = any();
    if (length < 1 || length > 1000000)
        return 0;
    int *numbers = malloc((TWIN == 1 && length > 70000 ? 70000 : length) * sizeof *numbers);
    for (int i = 0; i < length; i++)
        numbers[TWIN == 2 && i == 299 ? i - 300 : i] = i;
    int positive = 0;
    for (int i = length - 1; i >= 0; i--)
        if (numbers[i] > 0)
            positive++;
    free(numbers);
    return positive;
}
