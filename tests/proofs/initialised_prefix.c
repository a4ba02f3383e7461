// Only what has been written is read.
// twin 1: uninitialised-value on -DANY=1
// twin 2: uninitialised-value on -DANY=call<600
#include "proofs.h"

int main(void)
{
    static volatile int sink;
    int *numbers = malloc(1000 * sizeof *numbers);
    int count = 0;
    while (count < 1000 && any()) {
        if (!(TWIN == 1 && count == 300))
            numbers[count] = any();
        count++;
    }
    for (int i = 0; i < count + (TWIN == 2 && count == 300); i++)
        if (numbers[i])
            sink = 1;
    free(numbers);
    return sink;
}
