// expect: false(valid-deref)
// An index of 2^62 + 1 is out of bounds, though times four it wraps to an offset of four.
extern long __VERIFIER_nondet_long(void);

int main(void)
{
    int table[4] = {0};
    long index = __VERIFIER_nondet_long();
    if (index * sizeof table[0] >= sizeof table)
        return 0;
    return table[index]; // fault
}
