// expect: true
// models: LP64 ILP32
// Sixteen bits cannot carry an address around, in either direction.
extern unsigned short __VERIFIER_nondet_ushort(void);

int main(void)
{
    char window[64] = {0};
    char *cursor = window + 32;
    unsigned short distance = __VERIFIER_nondet_ushort();
    if (cursor - distance < window || cursor + distance >= window + sizeof window)
        return 0;
    return cursor[-distance] + cursor[distance];
}
