// expect: true
// Whatever the seed is, the same numbers follow it again.
#include <assert.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    unsigned seed = time(NULL);
    srand(seed);
    int first = rand(), second = rand();
    srand(seed);
    assert(rand() == first && rand() == second);
    return 0;
}
