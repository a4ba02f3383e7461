// The inner loop must remember that its character was read from the text.
// twin 1: heap-buffer-overflow on -DANY=call==0?300:call==300?5:97
#include "proofs.h"

static char *any_string(void)
{
    int size = any();
    if (size < 1)
        exit(0);
    char *text = malloc(size);
    for (int i = 0; i < size - 1; i++)
        text[i] = any();
    text[size - 1] = 0;
    return text;
}

static long span(const char *text, const char *set)
{
    const char *next = text;
    char character, member;
again:
    character = *next++;
    if (TWIN == 1 && next - text == 300)
        character = *set;
    for (const char *rest = set; (member = *rest++) != 0;)
        if (member == character)
            goto again;
    return next - 1 - text;
}

int main(void)
{
    char *text = any_string(), *set = any_string();
    long length = span(text, set);
    free(text);
    free(set);
    return length > 0;
}
