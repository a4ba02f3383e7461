// expect: true
// Dividing a float by zero gives an infinity.
#include <assert.h>

int main(void)
{
    double zero = 0;
    assert(1 / zero > 1e308);
    return 0;
}
