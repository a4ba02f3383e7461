// expect: true
// Live objects have distinct addresses, none of them null, and are ordered one way or the other.
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

int main(void)
{
    char *first = malloc(4);
    char *second = malloc(4);
    assert(first && first != second && first + 1 != second + 2);
    assert(((uintptr_t)first < (uintptr_t)second) != ((uintptr_t)second < (uintptr_t)first));
    assert(first < first + 1);
    free(first);
    free(second);
    return 0;
}
