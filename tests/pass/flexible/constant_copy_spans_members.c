// expect: true
// A copy of constant length may span members, however that length is spelt.
#include <stddef.h>
#include <string.h>

struct header { short kind; short length; int sum; int end; };

static void load(struct header *header, const char *bytes)
{
    size_t both = sizeof header->kind + sizeof header->length;
    memcpy(&header->kind, bytes, both);
    memcpy(&header->length, bytes, (char *)&header->end - (char *)&header->length);
    memcpy(&header->sum, bytes, sizeof *header - offsetof(struct header, sum));
}

int main(void)
{
    static const char bytes[16];
    struct header header;
    load(&header, bytes);
    return header.end;
}
