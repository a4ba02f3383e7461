// expect: false(valid-deref)
// options: --all-entries
// A library that is only a header is checked as the file that includes it configures it.
#define CELLS 8
#include "configured_header.h"
