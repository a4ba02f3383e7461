// Two calls of one function have results of their own.
// twin 1: stack-buffer-overflow on -DSTART=299 -DANY=call?call-1:300
#include "proofs.h"

static int pick(int n)
{
    if (n <= START)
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
