// expect: false(valid-deref)
// kind: stack-buffer-overflow
// entry: greet
// Without --max-length, strings are long enough for an ordinary buffer.
#include <string.h>

char greet(const char *name)
{
    char copy[256];
    strcpy(copy, name); // fault
    return copy[0];
}
