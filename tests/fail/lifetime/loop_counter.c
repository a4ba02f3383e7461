// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// The variable of a for statement ends with the loop.
#include <stddef.h>

int main(void)
{
    int *counter = NULL;
    for (int i = 0; i < 2; i++)
        counter = &i;
    return *counter; // fault
}
