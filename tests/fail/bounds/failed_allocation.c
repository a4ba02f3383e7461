// expect: false(valid-deref)
// kind: null-dereference
// options: --allocation-may-fail
// The result of malloc is not tested.
#include <stdlib.h>

int main(void)
{
    int *number = malloc(sizeof *number);
    *number = 1; // fault
    free(number);
    return 0;
}
