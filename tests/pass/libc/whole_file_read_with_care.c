// expect: true
// models: LP64 ILP32
// Each result is checked, so no kind of file and no error does harm.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    FILE *file = fopen("data", "rb");
    if (file == NULL)
        return 1;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size < 0 || size > 1000 || fseek(file, 0, SEEK_SET) != 0 ? NULL : malloc(size + 1);
    if (text != NULL) {
        text[fread(text, 1, size, file)] = '\0';
        free(text);
    }
    return fclose(file) != 0;
}
