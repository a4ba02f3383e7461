// expect: false(valid-deref)
// kind: heap-buffer-overflow
// The size of an input file can be measured; here it leaves no room for a terminator.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    FILE *file = fopen("data", "rb");
    if (file == NULL) {
        return 1;
    }
    fseek(file, 0, SEEK_END);
    long size = ftell(file);
    rewind(file);
    char *text = malloc(size);
    if (text == NULL) {
        return fclose(file);
    }
    if (fread(text, 1, size, file) == 3 && text[1] == '!') {
        text[size] = '\0'; // fault
    }
    free(text);
    return fclose(file);
}
