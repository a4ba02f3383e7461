// The only loop is a longjmp back to the start.
// twin 1: global-buffer-overflow on -DANY=call<400
#include "proofs.h"

#include <setjmp.h>

static jmp_buf again;
static unsigned tries;
static char marks[300];

int main(void)
{
    setjmp(again);
    marks[tries++ % (TWIN == 1 ? 301 : 300)] = 1;
    if (any())
        longjmp(again, 1);
    return 0;
}
