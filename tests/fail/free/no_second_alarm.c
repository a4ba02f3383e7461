// expect: false(valid-free)
// kind: interior-free
// The block that an invalid free fails to release is not reported as a leak.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(8);
    block++;
    free(block); // fault
    return 0;
}
