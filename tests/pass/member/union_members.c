// expect: true
// An array in a union is bounded by the whole object.
#include <assert.h>
#include <string.h>

union word { char low[2]; char all[8]; };

int main(void)
{
    union word word;
    memset(word.low, 1, sizeof word);
    assert(word.all[7] == 1);
    return 0;
}
