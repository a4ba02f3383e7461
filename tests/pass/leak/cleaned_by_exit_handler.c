// expect: true
// property: valid-memcleanup
// Handlers run before cleanup is judged.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

static char *cache;

static void release(void)
{
    free(cache);
}

int main(void)
{
    cache = malloc(4);
    atexit(release);
    if (__VERIFIER_nondet_int())
        exit(1);
    return 0;
}
