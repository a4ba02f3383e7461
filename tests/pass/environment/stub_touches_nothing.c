// expect: true
// options: --stub inspect
// A stub leaves alone what it is given.
#include <assert.h>

int inspect(int *value);

int main(void)
{
    int value = 1;
    inspect(&value);
    assert(value == 1);
    return 0;
}
