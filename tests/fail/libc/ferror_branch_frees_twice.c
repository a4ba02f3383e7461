// expect: false(valid-free)
// The branch for a read error frees the buffer and then falls through to the usual release.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    FILE *file = fopen("settings", "r");
    if (file == NULL)
        return 1;
    char *text = malloc(16);
    if (fread(text, 1, 16, file) < 16 && ferror(file))
        free(text);
    fclose(file);
    free(text); // fault
    return 0;
}
