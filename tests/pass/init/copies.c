// expect: true
// Copying uninitialised members and padding is fine.
#include <stdio.h>
#include <string.h>

struct entry { char tag; long unset; int value; };

static struct entry same(struct entry entry)
{
    return entry;
}

int main(void)
{
    struct entry first, second;
    first.tag = 'a';
    first.value = 3;
    memcpy(&second, &first, sizeof first);
    long unset = second.unset;
    first = same(second);
    first.unset = unset;
    printf("%c %d\n", first.tag, first.value);
    return 0;
}
