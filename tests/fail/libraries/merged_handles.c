// expect: false(valid-deref)
// options: --all-entries
// The fault needs handles that were merged from merged handles.
#include <stdlib.h>

struct heap { unsigned rank; };
static const char names[3] = "abc";

struct heap *heap_new(void) { return calloc(1, sizeof(struct heap)); }
void heap_link(struct heap *into, const struct heap *other) { into->rank += into->rank == other->rank && into->rank < 3; }
char heap_name(const struct heap *h) { return names[h->rank]; } // fault
void heap_free(struct heap *h) { free(h); }
