// A turn has thousands of paths, which are merged.
// twin 1: global-buffer-overflow on -DANY=1
#include "proofs.h"

#define MAYBE if (any()) count++;

static char seen[TWIN == 1 ? 12 : 13];

int main(void)
{
    while (any()) {
        unsigned count = 0;
        MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE MAYBE
        seen[count] = 1;
    }
    return 0;
}
