// A walk along a string stops at the zero that lies ahead.
// twin 1: heap-buffer-overflow on -DANY=70001
// twin 2: heap-buffer-overflow on -DANY=301
#include "proofs.h"

int main(void)
{
    int size = any();
    if (size < 1)
        return 0;
    char *text = malloc(size);
    memset(text, 'a', size);
    if (!(TWIN == 1 && size > 70000))
        text[size - 1] = 0;
    int length = 0;
    for (char *p = text; *p; p += TWIN == 2 && length == 300 ? 2 : 1)
        length++;
    free(text);
    return length;
}
