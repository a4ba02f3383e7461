// expect: native
// models: LP64 ILP32
// Every integer operator at every width, with promotions and wrapping.
#include <stdbool.h>
#include <stdio.h>

#define SHOW(type, a, b)                                                                       \
    do {                                                                                       \
        type x = (type)(a), y = (type)(b);                                                     \
        long long results[] = {x + y,  x - y,  x * y, x / y,  x % y,  x & y, x | y,  x ^ y,    \
                               ~x,     -x,     !x,    x >> 3, x << 2, x < y, x <= y, x == y,   \
                               x && y, x || y, x > 0, x / 8,  x % 8,  x >> (y & 7)};           \
        for (size_t i = 0; i < sizeof results / sizeof *results; i++)                          \
            printf("%llx ", results[i]);                                                       \
        x += y;                                                                                \
        y--;                                                                                   \
        printf("%llx %llx\n", (long long)x, (long long)y);                                     \
    } while (0)

int main(void)
{
    static const long long values[] = {7, -3, 127, -128, 0x7fffffff, 0x123456789abcdef1};
    for (int i = 0; i < 6; i++) {
        long long a = values[i], b = values[(i + 1) % 6] | 4;
        b = (signed char)b == -1 ? b - 2 : b;
        SHOW(signed char, a, b);
        SHOW(unsigned char, a, b);
        SHOW(short, a, b);
        SHOW(unsigned short, a, b);
        SHOW(int, a, b);
        SHOW(unsigned, a, b);
        SHOW(long, a, b);
        SHOW(unsigned long, a, b);
        SHOW(long long, a, b);
        SHOW(unsigned long long, a, b);
    }
    bool truth = values[3];
    unsigned one = 1;
    printf("%d %d %d\n", truth, -1 < one, -1L < one);
    return 3;
}
