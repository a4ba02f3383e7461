// expect: false(valid-deref)
// kind: member-overflow
// The middle one of three indices is a constant that is too large.
#include <stdlib.h>

struct cube { int id; char cells[2][3][4]; };

int main(void)
{
    struct cube *cube = calloc(1, sizeof *cube);
    int cell = cube->cells[0][3][1]; // fault
    free(cube);
    return cell;
}
