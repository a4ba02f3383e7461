// A main loop that no input steers counts for ever, in a local and in a global.
// twin 1: stack-buffer-overflow on -DSTART=0xfffffffff0
// twin 2: stack-buffer-overflow on -DSTART=0xfffffff0
#include "proofs.h"

static unsigned ticks = (unsigned)START;

int main(void)
{
    char history[3], phases[4];
    for (unsigned long turn = START;; turn++) {
        history[turn % (TWIN == 1 ? 3 + (turn >> 40 & 1) : 3)] = 7;
        phases[ticks++ & 3] = 1;
        if (TWIN == 2)
            phases[4 * (ticks == 0)] = 0;
    }
}
