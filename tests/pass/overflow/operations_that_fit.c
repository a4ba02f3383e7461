// expect: true
// property: no-overflow
// models: LP64 ILP32
// Unsigned arithmetic, conversions and the library wrap, and the rest stays just within its type.
#include <limits.h>
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int x = __VERIFIER_nondet_int(), y = __VERIFIER_nondet_int();
    unsigned u = x;
    short narrow = x;
    signed char byte = y;
    _Atomic int counter = x;
    struct { int small : 5; } bits = {y};
    enum { TOP = 1 << 31 };
    static int mask = 1 << 31;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return u * u + 1 - (u << 31);
    case 1:
        return (short)x + (short)y;
    case 2:
        return narrow++ + --byte + bits.small++;
    case 3:
        return narrow *= narrow;
    case 4:
        return byte += byte;
    case 5:
        return (long long)x * y > 0;
    case 6:
        return x < INT_MAX ? x + 1 : x - 1;
    case 7:
        return x > INT_MIN ? -x + abs(x) / 2 * 0 : 0;
    case 8:
        return x >= 0 && y >= 0 ? x - y : 0;
    case 9:
        return x <= 0 && x >= INT_MIN / 3 ? x * 3 : 0;
    case 10:
        return x < 0 ? x - INT_MIN : 0;
    case 11:
        return y > 0 ? x / y : 0;
    case 12:
        return (x & 0x7fff) << 16;
    case 13:
        return x >> (y & 31);
    case 14:
        return 1LL << (u & 31) > 0;
    case 15:
        return (int)3000000000u + (char)300;
    case 16:
        return 0 ? INT_MAX + 1 : sizeof(1 << 40);
    case 17:
        return ++counter;
    case 18:
        return atoi("99999999999") > 0;
    case 19:
        return mask == TOP;
    case 20:
        break;
    }
    return 0;
}
