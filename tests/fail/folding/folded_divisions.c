// expect: false(no-crash)
// kind: division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero division-by-zero
// GCC's parser knows the result of each expression without dividing.
extern int __VERIFIER_nondet_int(void);

static int same(int number) { return number; }

int main(void)
{
    int x = __VERIFIER_nondet_int();
    unsigned u = x;
    _Bool b = x;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return x / x; // fault
    case 1:
        return 0 / x; // fault
    case 2:
        return x % x; // fault
    case 3:
        return 0 % x; // fault
    case 4:
        return 1 / x; // fault
    case 5:
        return 1u / u; // fault
    case 6:
        return 1 / same(x); // fault
    case 7:
        return 1 / !x; // fault
    case 8:
        return 7 / b; // fault
    case 9:
        return 7 / x * 0; // fault
    case 10:
        return 7u % u >= 0; // fault
    case 11:
        return 7 / x && 0; // fault
    case 12:
        return 7 / x ? 3 : 3; // fault
    case 13:
        return u * 4 / u; // fault
    }
    return 0;
}
