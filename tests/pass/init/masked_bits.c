// expect: true
// models: LP64 ILP32
// Only the bits that decide something need a value.
#include <assert.h>

int main(void)
{
    unsigned word;
    word &= ~0xf0u;
    word |= 1;
    assert((word & 1) == 1);
    assert(((word >> 4) & 15) == 0);
    assert(word << 31 != 0);
    assert(word != 0);
    return 0;
}
