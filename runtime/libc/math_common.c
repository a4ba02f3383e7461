/* Exponents, and the functions that are derived from the logarithm. */
#include "math_common.h"

#include <math.h>

enum { BIAS = LDBL_MAX_EXP - 1, EXPONENT_MASK = 0x7fff, SUBNORMAL_SHIFT = LDBL_MANT_DIG };

/* Above this, x * x + 1 rounds to x * x. */
#define LARGE 0x1p28

union x87 {
    long double value;
    struct {
        uint64_t significand;
        uint16_t sign_and_exponent;
    };
};

static long double power_of_two(int exponent) {
    return (union x87){.significand = 1ULL << 63, .sign_and_exponent = BIAS + exponent}.value;
}

long double __cordon_split_exponent(long double x, int *exponent) {
    union x87 number = {x};
    int field = number.sign_and_exponent & EXPONENT_MASK;
    if ((x == 0) | (field == EXPONENT_MASK)) {
        *exponent = 0;
        return x;
    }
    if (field == 0) {
        long double fraction = __cordon_split_exponent(x * power_of_two(SUBNORMAL_SHIFT), exponent);
        *exponent -= SUBNORMAL_SHIFT;
        return fraction;
    }
    *exponent = field - (BIAS - 1);
    number.sign_and_exponent -= *exponent;
    return number.value;
}

/* Three steps reach from the least long double to the greatest. */
long double __cordon_scale(long double x, int exponent) {
    enum { REACH = 3 * (BIAS - 3) };
    exponent = SELECT(exponent < -REACH, -REACH, MINIMUM(exponent, REACH));
    int step = exponent / 3;
    return x * power_of_two(step) * power_of_two(step) * power_of_two(exponent - 2 * step);
}

static double logarithm(double x) { return __cordon_math(CORDON_LOG, x, 0); }
static double log_one_plus(double x) { return __cordon_math(CORDON_LOG1P, x, 0); }
static double root(double x) { return __cordon_math(CORDON_SQRT, x, 0); }

/* Exact for powers of two. */
double __cordon_log2(long double x) {
    int exponent;
    double fraction = __cordon_split_exponent(x, &exponent);
    int is_low = fraction < M_SQRT1_2;
    return exponent - is_low + logarithm(fraction * (1 + is_low)) / (long double)M_LN2;
}

double __cordon_asinh(double x) {
    return x > LARGE ? logarithm(x) + M_LN2 : log_one_plus(x + x * x / (1 + root(1 + x * x)));
}

double __cordon_acosh(double x) {
    if (x < 1) {
        return -NAN;
    }
    double excess = x - 1;
    return x > LARGE ? logarithm(x) + M_LN2 : log_one_plus(excess + root(excess * (excess + 2)));
}

double __cordon_atanh(double x) { return log_one_plus(2 * x / (1 - x)) / 2; }
