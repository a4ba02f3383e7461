// expect: native
// models: LP64 ILP32 cortex-m4 powerpc
// Unions, anonymous members and type punning.
#include <stdint.h>
#include <stdio.h>

union bits {
    float real;
    uint32_t word;
    struct { unsigned fraction : 23, exponent : 8, sign : 1; };
    unsigned char bytes[4];
};

struct tagged { int tag; union { const char *text; double number; }; };

static const struct tagged table[] = {{0, {"text"}}, {1, .number = 2.5}};

static union bits negate(union bits bits)
{
    bits.sign ^= 1;
    return bits;
}

int main(void)
{
    union bits bits = negate((union bits){.real = 6.5f});
    printf("%x %d %x %g\n", bits.word, bits.exponent, bits.bytes[2], bits.real);
    bits.bytes[3] = 0x41;
    printf("%g %s %g\n", bits.real, table[0].text, table[1].number);
    return 0;
}
