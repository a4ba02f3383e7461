// expect: false(valid-deref)
// property: valid-memsafety
// kind: null-dereference
// A member of a null struct pointer is not at address zero, and is still invalid.
#include <stddef.h>

struct page { char header[512]; int length; };

int main(void)
{
    struct page *page = NULL;
    return page->length; // fault
}
