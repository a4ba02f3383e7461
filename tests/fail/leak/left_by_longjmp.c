// expect: false(valid-memtrack)
// property: valid-memsafety
// kind: memory-leak
// The frames that longjmp leaves hold nothing.
#include <setjmp.h>
#include <stdlib.h>

static jmp_buf recovery;

static void work(void)
{
    char *buffer = malloc(4);
    buffer[0] = 0;
    longjmp(recovery, 1);
}

int main(void)
{
    if (setjmp(recovery) == 0)
        work();
    exit(0);
}
