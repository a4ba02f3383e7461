// expect: true
// property: valid-memsafety
// longjmp ends only the frames that it leaves.
#include <setjmp.h>

static jmp_buf recovery;

static void fail(int *progress)
{
    *progress = 1;
    longjmp(recovery, 1);
}

int main(void)
{
    int progress[1] = {0};
    int *volatile watched = progress;
    if (setjmp(recovery) == 0)
        fail(watched);
    *watched = 2;
    return 0;
}
