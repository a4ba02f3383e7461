// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// A loop that splits for ever does not starve the path that leaves it at the 40th turn.

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    char text[4];
    unsigned turns = 0;
    while (__VERIFIER_nondet_int())
        turns++;
    text[turns == 40 ? 4 : 0] = 0; // fault
    return 0;
}
