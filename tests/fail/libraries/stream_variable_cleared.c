// expect: false(valid-deref)
// entry: log_line
// kind: null-dereference
// The two functions share only a variable of the C library.
#include <stdio.h>

void log_mute(void)
{
    stdout = NULL;
}

int log_line(void)
{
    return fputs("line", stdout); // fault
}
