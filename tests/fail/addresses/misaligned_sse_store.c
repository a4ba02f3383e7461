// expect: false(valid-deref)
// A __float128 is stored with movaps, which traps at an odd address.
#include <stdlib.h>

int main(void)
{
    char *packet = calloc(1, 64);
    __float128 *value = (__float128 *)(packet + 1);
    *value = 1.0; // fault
    free(packet);
    return 0;
}
