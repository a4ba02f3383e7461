// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// A goto out of a block ends its variables.

int main(void)
{
    int *escaped;
    {
        int inner = 1;
        escaped = &inner;
        goto after;
    }
    after:
    return *escaped; // fault
}
