// expect: true
// options: --all-entries
// The library is a header, and its helper with the warning name is no entry point.
#include <stdint.h>
#include "header_only.h"
