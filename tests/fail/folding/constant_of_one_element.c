// expect: false(valid-deref)
// GCC takes any index into these for zero.
int __VERIFIER_nondet_int(void);

static const int one[1] = {7};
static const int rows[2][1] = {{1}, {2}};
static const struct {
    int first[1];
    int second;
} pair = {{1}, 2};

int main(void)
{
    int i = __VERIFIER_nondet_int();
    switch (i) {
    case 0:
        return one[i] + rows[1][i] + pair.first[i] + ""[i];
    case 1:
        return pair.first[i]; // fault
    case 2:
        return one[i]; // fault
    case 3:
        return rows[0][i]; // fault
    case 4:
        return ""[i]; // fault
    }
    return one[5]; // fault
}
