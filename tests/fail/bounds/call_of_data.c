// expect: false(valid-deref)
// property: valid-memsafety
// kind: invalid-call
// A pointer to data cannot be called.

static char data[16];

int main(void)
{
    void (*function)(void) = (void (*)(void))data;
    function(); // fault
    return 0;
}
