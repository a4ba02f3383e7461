// expect: false(valid-init)
// The status that exit is given is output too.
#include <stdlib.h>

int main(void)
{
    int status;
    exit(status); // fault
}
