// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// The __VERIFIER_ functions are known by name, whatever body the program gives them.

int __VERIFIER_nondet_int(void)
{
    return 0;
}

int main(void)
{
    char text[4];
    text[__VERIFIER_nondet_int() == 9 ? 4 : 0] = 0; // fault
    return 0;
}
