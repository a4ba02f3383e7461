// A ring's index wraps in time, and a narrow counter cannot leave its table.
// twin 1: global-buffer-overflow on -DANY=call<400
// twin 2: global-buffer-overflow on -DSTART=0x7ffffffe -DANY=call<9
#include "proofs.h"

int main(void)
{
    static char ring[300], table[256];
    unsigned head = 0;
    unsigned char narrow = 0;
    int wide = START;
    while (any()) {
        ring[head] = table[narrow++];
        head = head + 1 == sizeof ring + (TWIN == 1) ? 0 : head + 1;
        if (TWIN == 2 && wide < 100)
            table[wide < 0 ? 256 : 0] = 1;
        wide++;
    }
    return 0;
}
