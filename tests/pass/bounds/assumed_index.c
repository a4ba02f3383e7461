// expect: true
// An assumption discards the paths that would overflow.

extern int __VERIFIER_nondet_int(void);
extern void __VERIFIER_assume(int);

int main(void)
{
    char slots[4];
    int index = __VERIFIER_nondet_int();
    __VERIFIER_assume(index >= 0 && index < 4);
    slots[index] = 0;
    return slots[index];
}
