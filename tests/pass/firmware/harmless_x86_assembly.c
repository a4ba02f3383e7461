// expect: true
int main(void)
{
    int kept = 1;
    __asm__ volatile("" : "+r"(kept) : : "memory");
    __asm__ volatile("pause; nop; mfence");
    return 1 / kept;
}
