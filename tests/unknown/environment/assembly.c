// expect: unknown(unsupported)
// Inline assembly is not skipped.

int main(void)
{
    int value = 0;
    __asm__ volatile("incl %0" : "+r"(value));
    return value;
}
