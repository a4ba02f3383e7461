// expect: true
// Taking an address or a size reads nothing.
#include <assert.h>
#include <stddef.h>

struct record { int key; int values[3]; };

int main(void)
{
    struct record *none = NULL;
    int numbers[2];
    int *end = &numbers[2];
    assert(sizeof none->values == 3 * sizeof(int) && &*none == NULL && end - numbers == 2);
    return 0;
}
