// expect: false(valid-deref)
// models: cortex-m3
// kind: null-dereference
#include <stdlib.h>

int main(void)
{
    int *counter = malloc(sizeof *counter);
    *counter = 0; // fault
    free(counter);
}
