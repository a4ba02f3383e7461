// expect: true
// property: no-overflow
// Under -fwrapv, a signed overflow is defined.
extern int __VERIFIER_nondet_int(void);

__attribute__((optimize("wrapv"))) static int hash(int seed)
{
    return (seed * 31 + 7) << 3;
}

int main(void)
{
    return hash(__VERIFIER_nondet_int()) == 0;
}
