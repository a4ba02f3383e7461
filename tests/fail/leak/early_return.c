// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// One way out of the function forgets the block.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

static int work(int request)
{
    char *buffer = malloc(16);
    if (request == 12345)
        return -1;
    free(buffer);
    return 0;
}

int main(void)
{
    return work(__VERIFIER_nondet_int());
}
