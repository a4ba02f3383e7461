// expect: true
// The depth of the program's calls is not that of the checker's own stack.
#include <assert.h>

static int depth(int remaining)
{
    return remaining == 0 ? 0 : 1 + depth(remaining - 1);
}

int main(void)
{
    assert(depth(50000) == 50000);
    return 0;
}
