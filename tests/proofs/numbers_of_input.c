// Any number of values is scanned into a ring.
// twin 1: stack-buffer-overflow on 513*"1 "
#include "proofs.h"

int main(void)
{
    int ring[512], value;
    unsigned count = 0;
    while (scanf("%d", &value) == 1)
        ring[count++ % (512 + (TWIN == 1))] = value;
    return 0;
}
