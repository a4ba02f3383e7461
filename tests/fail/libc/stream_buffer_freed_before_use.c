// expect: false(valid-deref)
// A stream writes into the buffer from setvbuf() after the program has freed it.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    FILE *file = fopen("report", "w");
    if (file == NULL)
        return 1;
    char *buffer = malloc(256);
    setvbuf(file, buffer, _IOFBF, 256);
    fputs("first line\n", file);
    free(buffer);
    fclose(file); // fault
    return 0;
}
