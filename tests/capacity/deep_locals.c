// Each of many nested calls has locals whose address is taken.
#include "capacity.h"

#ifndef DEPTH
#define DEPTH 1000
#endif

static int descend(int depth, char *outer)
{
    char one[1000], two[4], three[4];
    *(char *)stored(two) = *(char *)stored(three) = one[999] = 0;
    if (depth == 0)
        return outer[999 + slip()]; // fault
    return descend(depth - 1, one) + two[0] + three[0];
}

int main(void)
{
    return descend(DEPTH, NULL);
}
