// expect: true
// models: cortex-m4
#define BOTH_LOCK
#include "../../fail/firmware/tasks_without_mutex.c"
