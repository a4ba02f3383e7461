// The index into a matrix of any size is a product.
// twin 1: heap-buffer-overflow on -DANY=70
#include "proofs.h"

int main(void)
{
    size_t rows = any() & 0xfff, columns = any() & 0xfff;
    short *cells = malloc(rows * columns * sizeof *cells);
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            cells[row * columns + column + (TWIN == 1 && row == 69)] = 0;
    free(cells);
    return 0;
}
