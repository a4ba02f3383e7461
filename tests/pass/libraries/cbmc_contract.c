// expect: true
// options: --all-entries
// CBMC's preconditions hold, and its other clauses are passed over.
#include <stddef.h>

int pick(const int *values, size_t n, size_t at)
__CPROVER_requires(n < 100 && __CPROVER_is_fresh(values, n * sizeof(int)))
__CPROVER_requires(n > 0 ==> at < n)
__CPROVER_ensures(__CPROVER_return_value == __CPROVER_old(values[at]))
__CPROVER_assigns()
{
    return n == 0 ? 0 : values[at];
}
