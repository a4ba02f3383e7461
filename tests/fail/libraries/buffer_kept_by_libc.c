// expect: false(valid-deref)
// entry: log_line
// kind: use-after-return
// The two functions share nothing but what the C library keeps.
#include <stdio.h>

void log_batch(void)
{
    char buffer[64];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

int log_line(void)
{
    return puts("line"); // fault
}
