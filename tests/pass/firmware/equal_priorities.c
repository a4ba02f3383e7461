// expect: true
// models: cortex-m3
#define URGENCY_OF_RECEPTION 0x40
#include "../../fail/firmware/nested_by_priority.c"
