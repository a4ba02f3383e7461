// expect: true
// models: LP64 ILP32
// The low bits of an aligned pointer are free for a tag.
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    uintptr_t tag = __VERIFIER_nondet_uint() % 4;
    uintptr_t tagged = (uintptr_t)malloc(sizeof(int)) | tag;
    assert((tagged & 3) == tag);
    int *block = (int *)(tagged & ~(uintptr_t)3);
    *block = 1;
    free(block);
    return 0;
}
