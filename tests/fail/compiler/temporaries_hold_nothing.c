// expect: false(valid-memtrack)
// entry: discarded passed_on
// A struct that the compiler keeps for a moment keeps no block reachable, even up to exit().
#include <stdlib.h>

struct owner {
    void *block;
};

static struct owner make(void) { return (struct owner){malloc(1)}; }
static void ignore(struct owner owner) { (void)owner; }

void discarded(void) {
    make(); // fault
    exit(0);
}

void passed_on(void) {
    ignore(make()); // fault
    exit(0);
}
