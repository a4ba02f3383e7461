// The cells of a pool are linked by their indices into a free list and a list in use.
// twin 1: global-buffer-overflow on -DANY=call==300?0:call%2?-1:1
// twin 2: global-buffer-overflow on -DANY=call==300?0:call%2?-1:1
#include "proofs.h"

enum { CELLS = 128, NONE = -1 };
static int next[CELLS];

int main(void)
{
    int spare = 0, busy = NONE;
    for (int i = 0; i < CELLS; i++)
        next[i] = i + 1 < CELLS ? i + 1 : NONE;
    for (int action, turn = 0; (action = any()) != 0; turn += TWIN != 0) {
        if (action > 0 && spare != NONE) {
            int cell = spare;
            spare = next[cell];
            next[cell] = TWIN == 1 && turn == 100 ? CELLS : busy;
            busy = cell;
        } else if (action < 0 && busy != NONE) {
            int cell = busy;
            busy = next[cell];
            next[cell] = spare;
            spare = cell;
            if (TWIN == 1 && turn == 101)
                next[busy] = 0;
            if (TWIN == 2 && turn == 101) {
                ((char *)&next[cell])[1] = 1;
                next[next[cell]] = 0;
            }
        }
    }
    return 0;
}
