// expect: false(valid-init)
// kind: uninitialised-value
// Each turn has a new variable, which does not keep the value of the last.
#include <stdio.h>

int main(void)
{
    for (int turn = 0; turn < 2; turn++) {
        int value;
        if (turn == 0)
            value = 1;
        if (value) // fault
            puts("set");
    }
    return 0;
}
