// expect: false(no-overflow)
// options: --checks no-overflow
// models: LP64 ILP32
// Each operation can overflow, though GCC would fold or narrow many of them.
#include <limits.h>
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);
extern long long __VERIFIER_nondet_longlong(void);

int main(void)
{
    int x = __VERIFIER_nondet_int(), y = __VERIFIER_nondet_int();
    long long wide = __VERIFIER_nondet_longlong();
    unsigned short half = x;
    short narrow = 1;
    char text[2] = {0};
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return x + y; // fault
    case 1:
        return x - y; // fault
    case 2:
        return x * y; // fault
    case 3:
        return x + 1 > x; // fault
    case 4:
        return x + 1 - 1; // fault
    case 5:
        return x - INT_MIN; // fault
    case 6:
        return -1 - x - 1; // fault
    case 7:
        return x * 2 / 2; // fault
    case 8:
        return x * -3; // fault
    case 9:
        return -x; // fault
    case 10:
        return - -x; // fault
    case 11:
        return !-x; // fault
    case 12:
        return x < 0 ? -x : x; // fault
    case 13:
        return abs(x); // fault
    case 14:
        return llabs(wide) > 0; // fault
    case 15:
        return x++; // fault
    case 16:
        return --x; // fault
    case 17:
        return (short)(x + y); // fault
    case 18:
        return (short)x + y; // fault
    case 19:
        return narrow += x; // fault
    case 20:
        return half * half; // fault
    case 21:
        return (x + y) * 0; // fault
    case 22:
        return wide * wide > 0; // fault
    case 23:
        return wide + 1 > 0; // fault
    case 24:
        return y ? x / y : 0; // fault
    case 25:
        return x % -1; // fault
    case 26:
        return (unsigned)(x + 1) - 1; // fault
    case 27:
        return text + (x + 1) == text; // fault
    case 28:
        return INT_MAX + 1; // fault
    case 29:
        return INT_MIN - 1 < 0; // fault
    case 30:
        return -INT_MIN; // fault
    case 31:
        return 65536 * 32768; // fault
    case 32:
        return INT_MIN / -1; // fault
    case 33:
        x + y; // fault
        break;
    case 34: {
        int (*measure)(int) = abs;
        return measure(x); // fault
    }
    case 35:
        return div(x, y | 1).quot; // fault
    }
    return 0;
}
