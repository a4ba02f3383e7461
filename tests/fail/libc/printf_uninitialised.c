// expect: false(valid-init)
// kind: uninitialised-value
// Printing is output, even where nobody sees it.
#include <stdio.h>

int main(void)
{
    int never_set;
    return printf("%d\n", never_set); // fault
}
