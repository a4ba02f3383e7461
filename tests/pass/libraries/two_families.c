// expect: true
// options: --all-entries
// One type serves two families, whose handles are never mixed.
#include <stdlib.h>

struct stream { void *state; };

void pack_init(struct stream *s) { s->state = calloc(1, 16); }
void pack(struct stream *s) { ((char *)s->state)[15] = 1; }
void pack_end(struct stream *s) { free(s->state); }
void unpack_init(struct stream *s) { s->state = calloc(1, 4); }
void unpack(struct stream *s) { ((char *)s->state)[3] = 1; }
void unpack_end(struct stream *s) { free(s->state); }
