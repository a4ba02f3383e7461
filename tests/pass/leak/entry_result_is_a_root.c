// expect: true
// entry: make
// The result of an entry point other than main holds its block.
#include <stdlib.h>

char *make(void)
{
    return malloc(4);
}
