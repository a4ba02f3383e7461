// expect: false(valid-deref)
// Rounding to 16 bits carries a number below 2048 up to it.
extern float __VERIFIER_nondet_float(void);

static char table[2048];

int main(void)
{
    float level = __VERIFIER_nondet_float();
    if (level >= 0 && level < 2048)
        table[(int)(_Float16)level] = 1; // fault
    return 0;
}
