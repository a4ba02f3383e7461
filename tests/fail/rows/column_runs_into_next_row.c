// expect: false(valid-deref)
// A column one past the end of its row stays inside the two-dimensional array.
extern unsigned __VERIFIER_nondet_uint(void);

static short calibration[4][12];

int main(void)
{
    unsigned month = __VERIFIER_nondet_uint();
    if (month < 1 || month > 12)
        return 0;
    calibration[1][month] = 7; // fault
    return 0;
}
