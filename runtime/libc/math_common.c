/* Exponents, and the functions that are derived from the logarithm. */
#include "math_common.h"

#include <math.h>

/* The top 16 bits of a long double hold its sign, its exponent, and for a double four more bits. */
enum {
    BIAS = LDBL_MAX_EXP - 1,
    EXPONENT_MASK = 2 * LDBL_MAX_EXP - 1,
    EXPONENT_SHIFT = LONG_DOUBLE_BITS == 64 ? 4 : 0,
    TOP = TOP_BYTE(LONG_DOUBLE_BITS) / 2,
    SUBNORMAL_SHIFT = LDBL_MANT_DIG
};

/* Above this, x * x + 1 rounds to x * x. */
#define LARGE 0x1p28

union parts {
    long double value;
    uint16_t halves[sizeof(long double) / 2];
};

static long double power_of_two(int exponent) {
    union parts number = {1};
    number.halves[TOP] = (BIAS + exponent) << EXPONENT_SHIFT;
    return number.value;
}

long double __cordon_split_exponent(long double x, int *exponent) {
    union parts number = {x};
    int field = number.halves[TOP] >> EXPONENT_SHIFT & EXPONENT_MASK;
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
    number.halves[TOP] -= *exponent * (1 << EXPONENT_SHIFT);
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
