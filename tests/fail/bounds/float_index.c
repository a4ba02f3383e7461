// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// The index is computed in floating point, and the upper end is included.

extern float __VERIFIER_nondet_float(void);

int main(void)
{
    char histogram[10] = {0};
    float share = __VERIFIER_nondet_float();
    if (share >= 0 && share <= 1)
        histogram[(int)(share * 10)]++; // fault
    return histogram[0];
}
