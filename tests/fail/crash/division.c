// expect: false(no-crash)
// kind: division-by-zero
// The divisor can be zero.

extern unsigned char __VERIFIER_nondet_uchar(void);

int main(void)
{
    int count = __VERIFIER_nondet_uchar() - 200;
    return 1000 % count; // fault
}
