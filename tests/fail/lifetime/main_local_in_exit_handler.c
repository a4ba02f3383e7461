// expect: false(valid-deref)
// property: valid-memsafety
// Returning from main ends its locals before the handlers run.
#include <stdlib.h>

static int *status;

static void report(void)
{
    *status = 0; // fault
}

int main(void)
{
    int local = 1;
    status = &local;
    atexit(report);
    return 0;
}
