// expect: true
// property: valid-memsafety
// A variable in scope holds its block after its last use, and a failed assertion just ends the program.
#include <assert.h>
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    char *block = malloc(4);
    block[0] = 0;
    assert(__VERIFIER_nondet_int());
    abort();
}
