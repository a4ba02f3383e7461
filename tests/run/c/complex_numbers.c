// expect: native
// models: LP64 ILP32
// Complex arithmetic.
#include <complex.h>
#include <stdio.h>

static double complex square(double complex z)
{
    return z * z;
}

int main(void)
{
    double complex z = 1.5 + 2 * I;
    float complex w = z - 1;
    z = square(z) + w;
    printf("%g %g %d\n", creal(z), cimag(z), z == w);
    z /= 2 * I + 2;
    __imag__ w = 7;
    printf("%g %g %g\n", creal(z), cimag(conj(z)), cimagf(w));
    return 0;
}
