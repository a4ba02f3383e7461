// expect: false(valid-init)
// with: definitions.c
// models: LP64 ILP32
// A function that returns _Bool sets one byte of the register.
int main(void)
{
    if (is_even(3)) // fault
        return 1;
    return 0;
}
