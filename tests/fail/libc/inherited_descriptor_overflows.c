// expect: false(valid-deref)
// Descriptor 3 may be open from the parent, and the read from it does not fit.
#include <unistd.h>

int main(void)
{
    char request[8];
    return read(3, request, 64) < 0; // fault
}
