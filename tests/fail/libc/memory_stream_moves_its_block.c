// expect: false(valid-deref)
// kind: use-after-free
// The block of open_memstream() may move whenever it grows.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char *text;
    size_t length;
    static char filling[20000];
    FILE *stream = open_memstream(&text, &length);
    fflush(stream);
    char *start = text;
    fwrite(filling, 1, sizeof filling, stream);
    fclose(stream);
    int first = *start; // fault
    free(text);
    return first;
}
