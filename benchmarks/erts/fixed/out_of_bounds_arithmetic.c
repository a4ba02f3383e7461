/* Reaches a stack buffer through its own pointer. */

#define BUFFER_SIZE 16

int test_out_of_bounds_arithmetic(int offset_multiplier)
{
    char first[BUFFER_SIZE] = {0};
    char second[BUFFER_SIZE] = {0};
    unsigned cell = 4u * (unsigned)offset_multiplier % BUFFER_SIZE;
    char *cursor = second;

    cursor[cell] = 'X';
    return first[0] + second[0];
}
