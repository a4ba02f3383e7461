// expect: true
// options: --all-entries
// An object whose initialiser has failed is not used.
#include <stdbool.h>

struct divider { int by; };

bool divider_init(struct divider *d, int by)
{
    d->by = by;
    return by > 0;
}

int divider_apply(const struct divider *d, int value) { return value / d->by; }
