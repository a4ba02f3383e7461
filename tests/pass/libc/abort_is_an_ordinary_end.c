// expect: true
// Outside a fuzz target, abort() violates nothing.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    if (getchar() == 'q')
        abort();
    return 0;
}
