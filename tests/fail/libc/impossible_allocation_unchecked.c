// expect: false(valid-deref)
// No allocator can give SIZE_MAX bytes, so the result is null on every run.
#include <stdlib.h>

int main(void)
{
    int length = -1;
    char *text = malloc(length);
    text[0] = '\0'; // fault
    free(text);
    return 0;
}
