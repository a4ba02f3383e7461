// Pointers that lie far outside their object still compare with it, and lead back into it.
#include "capacity.h"

static struct { char text[16]; int count; } record;

int main(void)
{
    char *block = calloc(100, 1), *neighbour = calloc(1 << 20, 1);
    volatile int distance = 100000;
    char *origin = stored(block - distance), *text = stored(record.text);
    origin[distance + 5] = 7;
    memcpy(origin + distance, "abc", distance / 25000);
    assert(block[5] == 7 && block[2] == 'c');
    assert(block + distance > (char *)stored(block + 100));
    assert(text + distance > (char *)stored(&record + 1));
    assert(text - distance < (char *)stored(&record));
    block[slip() * distance] = 1; // fault
    free(block);
    free(neighbour);
}
