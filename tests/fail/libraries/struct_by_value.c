// expect: false(valid-deref)
// kind: heap-buffer-overflow
// entry: buf_add buf_end buf_free
// options: --timeout 3
// The copy that a call returns replaces its argument, so only buf_end has a fault.
#include <stdlib.h>

struct buf {
    char *p;
    unsigned n;
};

struct buf buf_new(void)
{
    struct buf b = {malloc(1), 0};
    return b;
}

struct buf buf_add(struct buf b, char c)
{
    b.p = realloc(b.p, b.n + 1);
    b.p[b.n++] = c;
    return b;
}

char buf_end(struct buf b) { return b.n == 3 ? b.p[3] : 0; }

void buf_free(struct buf b) { free(b.p); }
