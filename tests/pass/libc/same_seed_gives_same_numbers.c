// expect: true
// After the same seed, rand() repeats its sequence.
#include <assert.h>
#include <stdlib.h>

int main(void)
{
    srand(7);
    int first = rand();
    srand(7);
    assert(rand() == first);
    return 0;
}
