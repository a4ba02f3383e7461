// Two functions call each other and share a global, beside one that they leave alone.
// twin 1: global-buffer-overflow on -DANY=1000
// twin 2: double-free on -DANY=70001
// twin 3: memory-leak on -DANY=1000
#include "proofs.h"

static char levels[300];
static int level;
static char *kept;

static void odd(unsigned n);

static void even(unsigned n)
{
    if (n == 0 || level == sizeof levels + (TWIN == 1))
        return;
    levels[level++] = 1;
    odd(n - 1);
}

static void odd(unsigned n)
{
    if (TWIN == 2 && n == 70000) {
        free(kept);
        return;
    }
    if (TWIN == 3 && level == 200)
        kept = NULL;
    if (n != 0)
        even(n - 1);
}

int main(void)
{
    kept = malloc(1);
    even(any());
    free(kept);
    return 0;
}
