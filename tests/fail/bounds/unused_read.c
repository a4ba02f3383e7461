// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// A read is checked even if its value is never used.

int main(void)
{
    int slots[2] = {0, 0};
    int index = 2;
    int unused = slots[index]; // fault
    return 0;
}
