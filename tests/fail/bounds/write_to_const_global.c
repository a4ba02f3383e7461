// expect: false(valid-deref)
// property: valid-memsafety
// kind: write-to-constant
// A cast does not make a constant writable.

static const int limits[2] = {1, 2};

int main(void)
{
    int *writable = (int *)limits;
    writable[1] = 3; // fault
    return 0;
}
