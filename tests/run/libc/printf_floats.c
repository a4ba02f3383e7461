// expect: native
// boards: powerpc
// models: LP64 ILP32
// Floats are rounded, signed and padded as glibc does it.
#include <float.h>
#include <math.h>
#include <stdio.h>

int main(void)
{
    const double values[] = {0,       -0.0,    0.5,    2.5,      -1234.5678, 1e-5,
                             99999.5, 1e21, DBL_MIN, INFINITY, -INFINITY,  NAN};
    for (int i = 0; i < 12; i++) {
        double x = values[i];
        printf("%f %e %g %a %F %E %G %A\n", x, x, x, x, x, x, x, x);
        printf("%.0f %#.0f %.0e %#g %.17g %.1a\n", x, x, x, x, x, x);
        printf("[%+12.3f] [%-12.2e] [%012g] [% g] [%016.2a]\n", x, x, x, x, x);
    }
    printf("%d\n", printf("%f\n", DBL_MAX));
    printf("%Lf %.20Le %Lg %.25Lf\n", 1.5L, LDBL_MAX, -1e-4000L, 1.0L / 3);
    return 0;
}
