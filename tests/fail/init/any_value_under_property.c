// expect: false(valid-deref)
// property: valid-memsafety
// kind: stack-buffer-overflow
// Under a property file, uninitialised memory holds any value.

int main(void)
{
    int unset[1];
    char text[4];
    if (unset[0] == 123456)
        text[unset[0] - 123452] = 0; // fault
    return 0;
}
