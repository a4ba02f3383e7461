// expect: false(valid-deref)
// kind: null-dereference
// options: --allocation-may-fail
// strdup can fail where malloc can.
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char *copy = strdup("a");
    *copy = 'b'; // fault
    free(copy);
    return 0;
}
