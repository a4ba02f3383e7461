// expect: false(valid-deref)
// setjmp writes more than the 32 bytes of this block.
#include <setjmp.h>
#include <stdlib.h>

int main(void)
{
    jmp_buf *point = malloc(32);
    if (setjmp(*point) == 0) // fault
        longjmp(*point, 1);
    free(point);
    return 0;
}
