// expect: true
// A pointer to a scalar member may cover its neighbours.
#include <assert.h>
#include <string.h>

struct counters { int id; int first, second, third; };

int main(void)
{
    struct counters counters = {1, 2, 3, 4};
    memset(&counters.first, 0, 3 * sizeof(int));
    assert(counters.third == 0);
    return 0;
}
