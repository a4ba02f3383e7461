// The same work for every input, so that no choice of inputs can flatter a fuzzer.
#include <stddef.h>
#include <stdint.h>

enum { SIDE = 16 };

int product[SIDE][SIDE];

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int left[SIDE][SIDE], right[SIDE][SIDE];
    for (size_t cell = 0; cell < SIDE * SIDE; cell++) {
        left[cell / SIDE][cell % SIDE] = right[cell % SIDE][cell / SIDE] =
            size == 0 ? 0 : data[cell % size];
    }
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int sum = 0;
            for (int k = 0; k < SIDE; k++) {
                sum += left[row][k] * right[k][column];
            }
            product[row][column] = sum;
        }
    }
    return 0;
}
