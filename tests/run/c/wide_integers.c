// expect: native
// boards: none
// models: LP64
// Integers of 128 bits.
#include <stdio.h>

static void show(unsigned __int128 value)
{
    printf("%016llx%016llx\n", (unsigned long long)(value >> 64), (unsigned long long)value);
}

static __int128 global = (__int128)-5 << 70;

int main(void)
{
    __int128 a = global + 12345, b = 0x123456789abcdefLL;
    show(a * b);
    show(a / b);
    show(a % b);
    show((unsigned __int128)a / b);
    show(a >> 67);
    show(b << 65 | ~a);
    show((__int128)((double)a * 3));
    printf("%d %d %g\n", a < b, (unsigned __int128)a < (unsigned __int128)b, (double)a);
    return 0;
}
