// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// The address of a local escapes through a parameter.

static void lend(int **out)
{
    int local = 3;
    *out = &local;
}

int main(void)
{
    int *borrowed;
    lend(&borrowed);
    *borrowed = 4; // fault
    return 0;
}
