// expect: false(valid-deref)
// A block allocator over a static array, declared malloc and alloc_size.
#include <stddef.h>
static unsigned char arena[256]; static size_t used;
__attribute__((malloc, alloc_size(1))) static void *pool_get(size_t n) { void *p = arena + used; used += n; return p; }
int main(void) {
    unsigned char *a = pool_get(8), *b = pool_get(8);
    b[0] = 0;
    a[8] = 1; // fault
    return b[0];
}
