// expect: true
// models: cortex-m3
// An ARM shifts by the count's low byte, and saturates a float that is out of range.
#include <assert.h>

int main(void)
{
    int far = 33, wrapped = 257, one = 1, negative = -64;
    float high = 1e20f, low = -5, zero = 0;
    assert(one << far == 0 && negative >> far == -1 && one << wrapped == 2);
    assert((int)high == 2147483647 && (unsigned)low == 0 && (int)(zero / zero) == 0);
}
