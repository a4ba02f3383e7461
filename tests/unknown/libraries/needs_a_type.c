// expect: unknown(unsupported)
// options: --all-entries
// A header that does not compile on its own keeps its inline function from being called.
typedef int word;
#include "needs_a_type.h"

void dial_init(struct dial *dial) { *dial = (struct dial){0}; }
int dial_read(const struct dial *dial) { return dial->marks[dial->position]; }
