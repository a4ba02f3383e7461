// expect: false(no-crash)
// kind: stack-overflow
// options: --stack-size 4k
// fuzzer: differs
// Input decides the depth, and the user's stack has room for about 25 calls.
extern int __VERIFIER_nondet_int(void);

static void nest(void)
{
    char scope[128];
    scope[0] = 0;
    if (__VERIFIER_nondet_int())
        nest(); // fault
}

int main(void)
{
    nest();
    return 0;
}
