// expect: false(valid-deref)
// On a named pipe ftell() gives -1, so the block has no bytes and the terminator lands before it.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    FILE *file = fopen("queue", "r");
    if (file == NULL)
        return 1;
    fseek(file, 0, SEEK_END);
    long size = ftell(file);
    if (size < 64) {
        char *text = malloc(size + 1);
        text[size] = '\0'; // fault
        free(text);
    }
    fclose(file);
    return 0;
}
