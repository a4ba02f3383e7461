// A recursion walks an array of any length, and a binary search returns an index into it.
// twin 1: heap-buffer-overflow on -DANY=70001
// twin 2: heap-buffer-overflow on -DANY=call?300:1000
#include "proofs.h"

static void fill(int *numbers, int from, int length)
{
    if (from >= length + (TWIN == 1 && length > 70000))
        return;
    fill(numbers, from + 1, length);
    numbers[from] = from;
}

static int search(const int *numbers, int low, int high, int key)
{
    if (low >= high)
        return TWIN == 2 && low == 300 ? -1 : low;
    int middle = low + (high - low) / 2;
    return numbers[middle] < key ? search(numbers, middle + 1, high, key)
                                 : search(numbers, low, middle, key);
}

int main(void)
{
    int length = any();
    if (length < 1 || length > 1000000)
        return 0;
    int *numbers = calloc(length, sizeof *numbers);
    fill(numbers, 0, length);
    int found = numbers[search(numbers, 0, length - 1, any())];
    free(numbers);
    return found;
}
