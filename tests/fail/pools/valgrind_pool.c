// expect: false(valid-deref)
// kind: use-after-poison
// fuzzer: differs
// Valgrind's requests mark what is handed out, and a string overruns its block.
#include <string.h>
#include <valgrind/memcheck.h>

extern int __VERIFIER_nondet_int(void);

static char pool[64];

int main(void)
{
    VALGRIND_MAKE_MEM_NOACCESS(pool, sizeof pool);
    VALGRIND_CREATE_MEMPOOL(pool, 0, 0);
    VALGRIND_MEMPOOL_ALLOC(pool, pool + 8, 4);
    strcpy(pool + 8, RUNNING_ON_VALGRIND ? "longer" : "abc");
    if (__VERIFIER_nondet_int())
        strcpy(pool + 8, "abcd"); // fault
    VALGRIND_MEMPOOL_FREE(pool, pool + 8);
    return pool[8]; // fault
}
