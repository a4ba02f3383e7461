/* Reaches one stack buffer from its neighbour. */
#include <stdint.h>

#define BUFFER_SIZE 16

int test_out_of_bounds_arithmetic(int offset_multiplier)
{
    char first[BUFFER_SIZE] = {0};
    char second[BUFFER_SIZE] = {0};
    unsigned cell = 4u * (unsigned)offset_multiplier % BUFFER_SIZE;
    intptr_t distance = (intptr_t)second - (intptr_t)first;
    char *cursor = first + distance;

    cursor[cell] = 'X';
    return first[0] + second[0];
}
