// expect: true
// fuzzer: differs
// Bit 8 is set, so the comparison holds whatever the unset low bits are.
#include <stdio.h>

int main(void)
{
    unsigned char low;
    unsigned code = low | 0x100;
    if (code > 5)
        puts("large");
    return 0;
}
