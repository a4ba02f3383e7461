// expect: true
// Missing functions and assembly matter only where they are reached.

extern unsigned char __VERIFIER_nondet_uchar(void);

int sensor(void);

int main(void)
{
    if (__VERIFIER_nondet_uchar() > 255) {
        __asm__ volatile("hlt");
        return sensor();
    }
    return 0;
}
