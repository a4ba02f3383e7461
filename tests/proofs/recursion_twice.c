// Two calls of one function have results of their own.
#include "proofs.h"

static int pick(int n)
{
    if (n <= 0)
        return any() ? 1 : 0;
    int first = pick(n - 1), second = pick(n - 2);
    char table[2] = {0, 1};
    if (TWIN == 1 && n == 300)
        return table[first - second];
    return table[first * second];
}

int main(void)
{
    return pick(any());
}
