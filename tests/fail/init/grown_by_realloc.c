// expect: false(valid-init)
// kind: uninitialised-value
// realloc keeps the old bytes, and does not set the new ones.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char *text = realloc(calloc(2, 1), 4);
    if (text[1])
        puts("old");
    if (text[2]) // fault
        puts("new");
    free(text);
    return 0;
}
