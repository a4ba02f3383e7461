/* The parts of math.h that all three types compute in the same way. */
#ifndef CORDON_MATH_COMMON_H
#define CORDON_MATH_COMMON_H

#include "model.h"

#include <float.h>

/* frexpl() and ldexpl(), without errno. Every float and double is a normal long double. */
long double __cordon_split_exponent(long double x, int *exponent);
long double __cordon_scale(long double x, int exponent);

/* These have the precision of a double. The odd functions take a magnitude. */
double __cordon_log2(long double x);
double __cordon_asinh(double x);
double __cordon_acosh(double x);
double __cordon_atanh(double x);

#endif
