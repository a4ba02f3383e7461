// expect: false(no-crash)
// kind: assertion-failure
// Only one input breaks the assertion.
#include <assert.h>

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    unsigned code = __VERIFIER_nondet_uint();
    assert(code * 2654435761u != 0xdeadbeefu); // fault
    return 0;
}
