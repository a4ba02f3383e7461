// expect: false(valid-deref)
// The comparison takes its elements by value, and qsort passes their addresses.
#include <stdlib.h>

struct cell { int row, column; };
static int grid[2][2];

static int compare(struct cell one, struct cell other)
{
    return grid[one.row][one.column] - grid[other.row][other.column]; // fault
}

int main(void)
{
    struct cell cells[] = {{0, 1}, {1, 0}};
    qsort(cells, 2, sizeof cells[0], (int (*)(const void *, const void *))compare);
    return 0;
}
