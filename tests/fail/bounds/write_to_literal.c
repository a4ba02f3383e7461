// expect: false(valid-deref)
// property: valid-memsafety
// kind: write-to-constant
// A string literal is a constant.

int main(void)
{
    char *text = "fixed";
    text[0] = 'm'; // fault
    return 0;
}
