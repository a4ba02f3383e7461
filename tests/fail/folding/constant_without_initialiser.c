// expect: false(valid-deref)
// GCC knows that every element is zero, and would not read one.
int __VERIFIER_nondet_int(void);

static const char zeros[4];
static const struct {
    int rows[2][2];
    int last;
} table;

int main(void)
{
    int i = __VERIFIER_nondet_int();
    if (i == 4)
        return zeros[i]; // fault
    if (i == 3)
        return table.rows[i][1]; // fault
    if (i == 9)
        return zeros[9]; // fault
    return zeros[3] + table.rows[1][1];
}
