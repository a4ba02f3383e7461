// expect: false(valid-memtrack)
// fclose() fails when the disk is full, and the branch for that forgets the buffer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    FILE *file = fopen("journal", "w");
    if (file == NULL)
        return 1;
    char *line = strdup("started\n");
    fputs(line, file);
    if (fclose(file) != 0)
        return 1;
    free(line);
    return 0;
}
