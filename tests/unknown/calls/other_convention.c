// expect: unknown(unsupported)
// The function looks for its argument in another register.
__attribute__((ms_abi)) static int first(const char *text) { return text[0]; }

int main(void)
{
    return ((int (*)(const char *))first)("x") != 'x';
}
