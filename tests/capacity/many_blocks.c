// Thousands of blocks are live at once.
#include "capacity.h"

#define COUNT 5000

static int *blocks[COUNT];

int main(void)
{
    for (int i = 0; i < COUNT; i++)
        *(blocks[i] = malloc(sizeof(int))) = i;
    assert(blocks[COUNT - 1][slip()] == COUNT - 1); // fault
    for (int i = 0; i < COUNT; i++)
        free(blocks[i]);
}
