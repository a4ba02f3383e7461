// expect: true
// A negative length becomes a size that malloc() always refuses, and the program checks for that.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int length = __VERIFIER_nondet_int();
    if (length == 0 || length > 64)
        return 1;
    char *text = malloc(length);
    if (text == NULL)
        return 1;
    static char seen[65];
    seen[length] = 1;
    free(text);
    return 0;
}
