/* Memcheck's header would include the valgrind.h beside it, and not Cordon's. */
#include <valgrind/valgrind.h>

#include_next <valgrind/memcheck.h>
