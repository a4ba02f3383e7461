// expect: false(valid-deref)
// kind: index-overflow
// models: LP64 ILP32
// The test multiplies as the access does, so both wrap around.
#include <stdlib.h>

extern unsigned long __VERIFIER_nondet_ulong(void);

int main(void)
{
    int *words = calloc(4, sizeof *words);
    size_t index = __VERIFIER_nondet_ulong();
    int word = index * sizeof *words < 16 ? words[index] : 0; // fault
    free(words);
    return word;
}
