// expect: native
#include <math.h>
#include <stdio.h>

int main(void)
{
    for (double x = 0.1, y = 3.7; x < 1e9; x *= 3.3, y = -y / 1.9) {
        printf("%a %a %a %a\n", fma(x, y, -x * y), fma(x, x, y), fma(y, 0x1p-60, x), fmaf(x, y, 1));
    }
}
