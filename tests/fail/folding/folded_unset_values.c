// expect: false(valid-init)
// GCC's parser knows which way each branch goes without reading the variable.
extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int x;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        if (x == x) // fault
            return 1;
        break;
    case 1:
        if (x - x) // fault
            return 1;
        break;
    case 2:
        if (x + 1 > x) // fault
            return 1;
        break;
    case 3:
        if (x < 3 || x >= 3) // fault
            return 1;
        break;
    }
    return 0;
}
