// A string is filled by a loop, ended, and measured by hand.
// twin 1: heap-buffer-overflow on -DANY=300
#include "proofs.h"

int main(void)
{
    int length = any();
    if (length < 1)
        return 0;
    char *text = malloc(length), *end = text;
    for (int i = 0; i < length - 1; i++)
        text[i] = any();
    text[length - 1] = TWIN == 1 && length == 300;
    while (*end)
        end++;
    free(text);
    return 0;
}
