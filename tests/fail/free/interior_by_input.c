// expect: false(valid-free)
// property: valid-memsafety
// kind: interior-free
// A search moves the pointer unless the text is empty or starts with the letter.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char *text = calloc(8, 1);
    if (!fgets(text, 8, stdin))
        text[0] = '\0';
    while (*text && *text != 'S')
        text++;
    free(text); // fault
    return 0;
}
