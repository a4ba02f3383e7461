// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// The bounds of a variable-length array are those of this execution.

extern unsigned char __VERIFIER_nondet_uchar(void);

int main(void)
{
    int length = __VERIFIER_nondet_uchar() + 1;
    char text[length];
    text[length - 1] = 'x';
    if (length == 77)
        text[length] = '\0'; // fault
    return 0;
}
