// expect: false(valid-deref)
// entry: dev_get
// options: --timeout 20 --first
// To clean up a part does not shut the library down.
static char t[2];
static int i;

void dev_init(void) { i = 0; }

void dev_cleanup_errors(void) { i = 2; }

char dev_get(void) { return t[i]; }
