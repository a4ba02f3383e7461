// expect: true
// models: LP64 ILP32
// Arithmetic may take a pointer anywhere; only the access counts.
#include <assert.h>

int main(void)
{
    int numbers[4] = {1, 2, 3, 4};
    int *from_one = numbers - 1;
    int *far = numbers + 100000;
    assert(from_one[4] == 4 && far[-100000] == 1);
    return 0;
}
