// expect: false(valid-deref)
// options: --all-entries
// A function without arguments overflows on its fifth call.
static char marks[4];
static int count;

void mark(void) { marks[count++] = 1; } // fault
