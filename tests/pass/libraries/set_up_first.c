// expect: true
// options: --all-entries
// Every call but the set-up needs the set-up, and none follows the shut-down.
#include <stdlib.h>

static int *slots;

void store_init(void) { slots = calloc(4, sizeof *slots); }
void store_put(unsigned at, int value) { slots[at % 4] = value; }
void store_shutdown(void) { free(slots); }
