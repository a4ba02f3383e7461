// expect: unknown(unsupported)
// models: cortex-m3
int main(void)
{
    __asm__ volatile("ldmia r0!, {r4-r11}");
}
