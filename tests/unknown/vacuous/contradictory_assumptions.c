// expect: unknown(vacuous)
// No number meets both assumptions, so the fault behind them is never looked at.
extern int __VERIFIER_nondet_int(void);
extern void __VERIFIER_assume(int);

int main(void)
{
    int n = __VERIFIER_nondet_int();
    __VERIFIER_assume(n > 10);
    __VERIFIER_assume(n < 5);
    return *(int *)0;
}
