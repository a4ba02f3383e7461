// expect: false(valid-free)
// kind: double-free
// Printing fails on a full device, and the branch for that frees twice.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    char *name = strdup("total");
    if (fprintf(stderr, "%s\n", name) < 0)
        free(name);
    free(name); // fault
    return 0;
}
