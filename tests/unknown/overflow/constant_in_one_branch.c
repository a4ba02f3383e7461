// expect: unknown(unsupported)
// property: no-overflow
// The parser computes the sum, and leaves no trace of the branch that it was in.
#include <limits.h>

int main(int count, char **words)
{
    return count < 0 ? INT_MAX + 1 : 0;
}
