// expect: false(valid-deref)
// entry: log_last
// options: --timeout 20 --first
// A set-up that looks at what is there may be called again.
#include <stdlib.h>

static int n;
static char *b;

void log_init(int size)
{
    if (size < 1 || size > 8)
        return;
    if (!b)
        b = calloc(size, 1);
    n = size;
}

char log_last(void) { return b ? b[n - 1] : 0; }
