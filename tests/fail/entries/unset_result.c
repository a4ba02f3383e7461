// expect: false(valid-init)
// options: --all-entries
// A scalar that an entry point returns must be set. The last two functions are right.
struct pair { int first, second; };

int sign(int n)
{
    int result;
    if (n > 0)
        result = 1;
    return result; // fault
}

char *name(void)
{
    char *result;
    return result; // fault
}

double ratio(int n)
{
    if (n != 9)
        return 0.5;
} // fault

long double widest(int n) { return n; }

struct pair half(int n)
{
    struct pair result;
    result.first = n;
    return result;
}
