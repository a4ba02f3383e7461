// Two blocks take most of the heap.
#include "capacity.h"

int main(void)
{
    char *first = malloc(40 << 20), *second = malloc(2200000);
    char *middle = stored(first + (20 << 20));
    middle[-(20 << 20)] = middle[(20 << 20) - 1] = 1;
    assert(first[0] == 1 && middle - first == 20 << 20);
    char *last = stored(second + 2199999);
    last[slip()] = 2; // fault
    free(first);
    free(second);
}
