// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// A second call makes a new object, and does not revive that of the first.

static int visit(void)
{
    static int *previous;
    int local = 1;
    int seen = previous ? *previous : 0; // fault
    previous = &local;
    return seen;
}

int main(void)
{
    visit();
    return visit();
}
