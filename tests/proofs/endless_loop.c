// A main loop that no input steers counts for ever, in a local and in a global.
#include "proofs.h"

static unsigned ticks;

int main(void)
{
    char history[3], phases[4];
    for (unsigned long turn = 0;; turn++) {
        history[turn % (TWIN == 1 ? 3 + (turn >> 40 & 1) : 3)] = 7;
        phases[ticks++ & 3] = 1;
        if (TWIN == 2)
            phases[4 * (ticks == 0)] = 0;
    }
}
