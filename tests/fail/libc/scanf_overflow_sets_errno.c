// expect: false(valid-deref)
// scanf() sets errno to ERANGE for a number that does not fit.
#include <errno.h>
#include <stdio.h>

int main(void)
{
    long value;
    char *complaint = NULL;
    errno = 0;
    if (scanf("%ld", &value) == 1 && errno == ERANGE)
        return *complaint; // fault
    return 0;
}
