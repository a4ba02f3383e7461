// expect: false(valid-deref)
// kind: heap-buffer-overflow
// A file of /proc has the size zero and holds text, and any file may grow.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int main(void)
{
    FILE *file = fopen("status", "r");
    struct stat status;
    if (file == NULL || fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > 2)
        return 1;
    char *text = malloc(status.st_size);
    size_t length = 0;
    for (int byte; (byte = fgetc(file)) != EOF;)
        text[length++] = byte; // fault
    free(text);
    return fclose(file);
}
