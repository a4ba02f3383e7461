// expect: false(no-crash)
// The length of a local array comes from input, and may exceed any stack.
#include <stdio.h>

int main(void)
{
    int length;
    if (scanf("%d", &length) != 1 || length < 1)
        return 1;
    char row[length]; // fault
    row[0] = 1;
    return row[0] - 1;
}
