// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// A pointer loaded at an index from input belongs to the object that was stored there.

extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    char large[8], small[2];
    char *choices[3] = {large, small, large};
    choices[__VERIFIER_nondet_uint() % 3][5] = 0; // fault
    return 0;
}
