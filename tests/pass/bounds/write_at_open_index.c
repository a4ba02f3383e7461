// expect: true
// A write at an index from input changes that element and no other.
#include <assert.h>

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    int slots[8] = {0};
    unsigned written = __VERIFIER_nondet_uint() % 8;
    unsigned read = __VERIFIER_nondet_uint() % 8;
    slots[written] = 5;
    assert(slots[read] == (read == written ? 5 : 0));
    return 0;
}
