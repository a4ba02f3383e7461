// expect: native
// boards: powerpc
// models: LP64 ILP32
// Arithmetic, comparisons and conversions in each floating type.
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#define SHOW(type)                                                                             \
    for (int i = 0; i < 5; i++) {                                                              \
        type x = values[i], y = values[(i + 1) % 5];                                           \
        printf("%La %La %La %La %La ", (long double)(x + y), (long double)(x - y),             \
               (long double)(x * y), (long double)(x / y), (long double)-x);                   \
        printf("%d %d %d %lld %a\n", x < y, x >= y, x != y, (long long)x, (double)(float)x);   \
    }

static const long double values[] = {0.1L, -2.75L, 1e15L, 1e-40L, 3};

int main(void)
{
    SHOW(float)
    SHOW(double)
    SHOW(long double)
    double infinite = INFINITY, undefined = infinite - infinite, zero = 0;
    printf("%d %d %d %d\n", undefined == undefined, undefined != undefined, undefined < 1, !undefined);
    printf("%d %d %g %g\n", isnan(undefined) != 0, isinf(infinite) != 0, -zero, 1 / -zero);
    printf("%d %d\n", isunordered(undefined, zero), signbit(-zero) != 0);
    unsigned long long large = 0xfffffffffffff801u;
    double rounded = large / 3 * 2;
    printf("%a %a %La\n", (double)large, (float)large, (long double)large);
    printf("%llu %u %d\n", (unsigned long long)rounded, (unsigned)(rounded / 4e9), (bool)zero);
    return 0;
}
