// expect: native
// boards: none
// Every 16-bit float survives the way through a float, and arithmetic rounds as in hardware.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static unsigned bits_of(_Float16 number)
{
    uint16_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

int main(void)
{
    unsigned long sum = 0;
    for (unsigned bits = 0; bits < 0x7c01; bits += 13) {
        uint16_t stored = bits;
        _Float16 number;
        memcpy(&number, &stored, sizeof number);
        _Float16 third = number / 3;
        sum = sum * 31 + bits_of((_Float16)(float)number) + bits_of(third) + bits_of(-number);
        sum += bits_of((_Float16)(1.0001 * number)) + (number < 100 ? (int)number : 0);
    }
    volatile int large = 70000;
    printf("%lu %x %g\n", sum, bits_of(large), (double)(_Float16)0.1f);
    return 0;
}
