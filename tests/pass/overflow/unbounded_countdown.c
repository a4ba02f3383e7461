// expect: true
// property: no-overflow
// The loop may run two billion times, so this takes an invariant.
extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int left = __VERIFIER_nondet_int(), done = 0;
    while (done < left)
        done++;
    while (left > 0)
        left -= 2;
    return 0;
}
