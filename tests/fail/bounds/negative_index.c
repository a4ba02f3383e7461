// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// models: LP64 ILP32
// Only the upper bound is tested.

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int slots[10] = {0};
    int index = __VERIFIER_nondet_int();
    if (index < 10 && index > -100)
        slots[index] = 1; // fault
    return slots[0];
}
