// expect: true
// An address plus 2^63 does not wrap, so as an unsigned number it is the greater one.
#include <assert.h>
#include <stdint.h>

int main(void)
{
    char text[8];
    uintptr_t start = (uintptr_t)text;
    uintptr_t limit = start + ((uintptr_t)1 << 63);
    assert(limit > start);
    return 0;
}
