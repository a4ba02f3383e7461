/* Faults that most inputs reach. */
#include <stdlib.h>

#define STACK_SIZE 16

/* Marks every cell from 0 to value, which may be negative. */
int simple_stack_overflow(signed char value)
{
    char before[STACK_SIZE] = {0};
    char middle[STACK_SIZE] = {0};
    char after[STACK_SIZE] = {0};
    int step = value < 0 ? -1 : 1;

    for (int i = 0; i != value + step; i += step) {
        middle[i] = 1;
    }
    return before[STACK_SIZE - 1] + middle[0] + after[0];
}

/* Sums a block of value bytes. */
int simple_heap_buffer_overflow(unsigned char value)
{
    if (value == 0) {
        return 0;
    }
    unsigned char *block = calloc(value, 1);
    if (block == NULL) {
        return -1;
    }
    int sum = 0;
    for (int i = 0; i <= value; i++) {
        sum += block[i];
    }
    free(block);
    return sum;
}

struct super_struct {
    unsigned char array[4];
    unsigned other_value;
};

/* Marks one cell of the array, and returns its neighbour. */
unsigned simple_struct_array_access(unsigned index)
{
    struct super_struct whole = {{0}, 0};

    whole.array[index % sizeof whole] = 0xff;
    return whole.other_value;
}
