// expect: true
// models: ILP32
// A pointer survives in an integer that is wider than itself.
#include <assert.h>
#include <stdint.h>

int main(void)
{
    int value = 1;
    unsigned long long wide = (uintptr_t)&value;
    assert(*(int *)(uintptr_t)wide == 1);
    return 0;
}
