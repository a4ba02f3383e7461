// expect: false(no-crash)
// options: --checks no-crash,no-overflow
// kind: division-overflow
// A quotient that overflows violates both properties, and is reported under the graver one.
extern int __VERIFIER_nondet_int(void);

int main(void)
{
    return __VERIFIER_nondet_int() / (__VERIFIER_nondet_int() | 1); // fault
}
