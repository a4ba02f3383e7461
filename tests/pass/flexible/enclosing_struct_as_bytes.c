// expect: true
// The struct is recovered in one function, and copied as bytes in another.
#include <stddef.h>
#include <string.h>

struct entry { long key; char label[6]; short uses; };

static struct entry *entry_of(char *label)
{
    return (struct entry *)(label - offsetof(struct entry, label));
}

static int checksum(const struct entry *entry)
{
    const unsigned char *bytes = (const unsigned char *)entry;
    struct entry copy;
    memcpy(&copy, entry, sizeof copy);
    return bytes[0] + bytes[sizeof *entry - 1] + copy.uses;
}

int main(void)
{
    static struct entry entries[3];
    return checksum(entry_of(entries[1].label));
}
