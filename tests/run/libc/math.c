// expect: native
// boards: none
// models: LP64 ILP32
// Exact functions agree bit for bit, the others to twelve digits, and so does errno.
#include <complex.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>

static void show(double value)
{
    int code = errno;
    printf("%.12g:%d ", isnan(value) ? NAN : value, code);
    errno = 0;
}

int main(void)
{
    double (*const unary[])(double) = {sqrt, cbrt,  sin,   cos,  tan,   asin,  acos,
                                       atan, sinh,  cosh,  tanh, exp,   exp2,  expm1,
                                       log,  log10, log1p, log2, asinh, acosh, atanh};
    double (*const binary[])(double, double) = {pow,  atan2, hypot, fmod,    remainder,
                                                fmin, fmax,  fdim,  copysign};
    const double values[] = {
        -0.0, 0.49999999999999994, -0.5, 1, 2.5, -3.5, 8, 1000, -2000, INFINITY, NAN};
    for (int i = 0; i < 11; i++) {
        double x = values[i], whole;
        errno = 0;
        for (int f = 0; f < 21; f++) {
            show(unary[f](x));
        }
        for (int f = 0; f < 9; f++) {
            show(binary[f](x, -3));
        }
        int exponent;
        double fraction = frexp(x, &exponent), part = modf(x, &whole);
        printf("\n%a %a %a %a %a %a ", floor(x), ceil(x), trunc(x), round(x), rint(x), fabs(x));
        printf("%a %d %a %a %a %a %d\n", fraction, exponent, part, whole, ldexp(x, -1074), logb(x),
               ilogb(x));
        printf("%g %g %.6g %Lg %Lg %Lg %Lg ", floorf(x), roundf(x), expf(x), floorl(x), ceill(x),
               rintl(x), roundl(x));
        printf("%d %d %d %d %d\n", fpclassify(x), !!signbit(x), isinf(x), !!isfinite(x),
               !!isnormal(x));
    }
    printf("%ld %lld %.1Lf %.10Lg\n", lround(values[4]), llrint(values[4]),
           floorl(0x1p62L + values[4]), powl(values[4], 3));
    double complex a = CMPLX(values[3], values[4]), b = CMPLX(values[5], values[6]);
    printf("%g %g %g %g\n", creal(a * b), cimag(a * b), creal(a / b), cimag(a / b));
    return 0;
}
