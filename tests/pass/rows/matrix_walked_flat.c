// expect: true
// models: LP64 ILP32
// A pointer to the first element may walk the whole matrix, and an index may be computed by wrapping.
#include <string.h>

static int before(const int *cells, size_t index)
{
    size_t back = -1;
    return cells[index - 1] + (cells + index)[back];
}

int main(void)
{
    int matrix[3][4];
    memset(matrix[0], 0, sizeof matrix);
    int total = ((int *)matrix)[9] + (&matrix[0][0])[10] + *(&matrix[0][0] + 11);
    for (int *cell = &matrix[0][0]; cell != &matrix[2][4]; cell++)
        total += *cell;
    for (int cell = 0; cell < 12; cell++)
        total += ((int *)matrix)[cell] + (&matrix[0][0])[cell];
    return total + before(matrix[0], 12);
}
