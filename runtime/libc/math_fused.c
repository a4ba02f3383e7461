/* fma, after Boldo and Melquiond: exact products and sums, and one rounding to odd. */
#include "model.h"

#include <math.h>

/* The exact result of an operation is the sum of these two. */
struct pair {
    double high, low;
};

static struct pair exact_sum(double x, double y) {
    double sum = x + y;
    double of_y = sum - x;
    return (struct pair){sum, (x - (sum - of_y)) + (y - of_y)};
}

static struct pair halves_of(double x) {
    double scaled = x * (0x1p27 + 1);
    double high = scaled - (scaled - x);
    return (struct pair){high, x - high};
}

static double sum_to_odd(double x, double y) {
    struct pair sum = exact_sum(x, y);
    union {
        double value;
        uint64_t bits;
    } result = {sum.high};
    if (sum.low != 0 && isfinite(sum.high) && result.bits % 2 == 0) {
        result.bits += (sum.low > 0) == (sum.high > 0) ? 1 : -1;
    }
    return result.value;
}

static int is_moderate(double x) { return x == 0 || (fabs(x) > 0x1p-450 && fabs(x) < 0x1p450); }

double fma(double x, double y, double z) {
    double product = x * y;
    if (x == 0 || y == 0 || z == 0 || !isfinite(x) || !isfinite(y)) {
        return product + z;
    }
    if (!is_moderate(x) || !is_moderate(y) || !(fabs(z) < 0x1p1000)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "fma() on numbers of this magnitude");
    }
    struct pair a = halves_of(x), b = halves_of(y);
    double error = a.high * b.high - product + a.high * b.low + a.low * b.high + a.low * b.low;
    struct pair sum = exact_sum(product, z);
    return sum.high + sum_to_odd(sum.low, error);
}

float fmaf(float x, float y, float z) { return sum_to_odd((double)x * y, z); }
