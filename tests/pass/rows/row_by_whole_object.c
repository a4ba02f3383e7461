// expect: true
// property: valid-memsafety
// By SV-COMP's rules the bounds are the whole object's, and the stack has no end.
extern unsigned __VERIFIER_nondet_uint(void);

int main(void)
{
    static short table[4][12];
    unsigned column = __VERIFIER_nondet_uint();
    char any[column % 2000000000 + 1];
    any[0] = 0;
    return table[1][column % 13] + any[0];
}
