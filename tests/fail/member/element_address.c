// expect: false(valid-deref)
// kind: member-overflow
// The address of an element keeps the bounds of its array, also in a callee.
#include <stdlib.h>

struct grid { int before; int cells[4]; int after; };

static void clear_previous(int *cell)
{
    cell[-1] = 0; // fault
}

int main(void)
{
    struct grid *grid = calloc(1, sizeof *grid);
    clear_previous(&grid->cells[1]);
    clear_previous(&grid->cells[0]);
    free(grid);
    return 0;
}
