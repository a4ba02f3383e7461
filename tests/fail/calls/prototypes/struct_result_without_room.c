// expect: false(valid-deref)
// with: definitions.c
// models: LP64 ILP32
// The function writes its result through a hidden argument that is not passed.
int main(void)
{
    empty_span();
    return 0;
}
