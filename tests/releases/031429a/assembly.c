// The verdict is unknown.
int main(void)
{
    __asm__("cpuid");
}
