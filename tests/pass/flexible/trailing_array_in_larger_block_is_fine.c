// expect: true
// The last member has a nominal length, and the block is allocated with room for more.
#include <stdlib.h>
#include <string.h>

struct page {
    struct page *next;
    unsigned char bytes[8];
};

int main(void)
{
    struct page *page = malloc(sizeof *page + 504);
    memset(page->bytes, 0, 512);
    free(page);
    return 0;
}
