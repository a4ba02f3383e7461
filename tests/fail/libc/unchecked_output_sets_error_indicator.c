// expect: false(valid-free)
// kind: double-free
// Output whose result nobody looked at may have failed, which ferror() tells later.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char *name = strdup("total");
    fputs(name, stderr);
    if (ferror(stderr))
        free(name);
    free(name); // fault
    return 0;
}
