// A parser whose helpers are called from many places gets a summary for each.
// twin 1: heap-buffer-overflow on -DANY=301
// twin 2: global-buffer-overflow on -DANY=900
// twin 3: stack-overflow on -DANY=900
#include "proofs.h"

static char seen[400];
static unsigned runs;

static void skip(const char *text, size_t *at, size_t size, char wanted)
{
    while (*at < size && text[*at] == wanted)
        ++*at;
}

static void field(const char *text, size_t *at, size_t size)
{
    skip(text, at, size, ' ');
    if (TWIN == 1 ? *at <= size : *at < size)
        *at += text[*at] != ',';
    skip(text, at, size, ' ');
}

static void mark(size_t times)
{
#if TWIN == 3
    volatile char room[9 << 20];
    room[0] = 0;
#endif
    while (times-- > 0 && (TWIN == 2 || runs < sizeof seen))
        seen[runs++] = 1;
}

int main(void)
{
    size_t size = (unsigned short)any();
    char *text = calloc(size, 1);
    if (!text)
        return 0;
    if (size > 1000)
        fread(text, 1, size, stdin);
    for (size_t at = 0; at < size;) {
        size_t before = at;
        field(text, &at, size);
        skip(text, &at, size, ',');
        field(text, &at, size);
        skip(text, &at, size, ':');
        field(text, &at, size);
        field(text, &at, size);
        if (at > 200)
            mark(1);
        if (at > 250)
            mark(2);
        if (at == before)
            break;
    }
    free(text);
    return 0;
}
