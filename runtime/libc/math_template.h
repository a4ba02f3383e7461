/* math.h for one type. The including file defines REAL, its SIGN_BYTE, its LEAST_NORMAL value,
 * NAME(), which adds its suffix, COMPLEX_NAME(), and evaluate(), a __cordon_math for REAL. */
#include <errno.h>
#include <limits.h>
#include <math.h>

#define ABSOLUTE(x) NAME(__builtin_fabs)(x)
#define IS_NAN(x) ((x) != (x))
#define IS_INFINITE(x) (ABSOLUTE(x) == (REAL)INFINITY)
#define IS_FINITE(x) (ABSOLUTE(x) < (REAL)INFINITY)

union representation {
    REAL value;
    unsigned char bytes[sizeof(REAL)];
};

static int sign_of(REAL x) { return (union representation){x}.bytes[SIGN_BYTE] >> (CHAR_BIT - 1); }

static REAL with_sign_of(REAL magnitude, REAL sign) {
    union representation result = {ABSOLUTE(magnitude)};
    result.bytes[SIGN_BYTE] |= sign_of(sign) << (CHAR_BIT - 1);
    return result.value;
}

/* ---- Signs and classes ---- */

REAL NAME(fabs)(REAL x) { return ABSOLUTE(x); }
REAL NAME(copysign)(REAL magnitude, REAL sign) { return with_sign_of(magnitude, sign); }
REAL NAME(nan)(const char *payload UNUSED) { return NAN; }
int NAME(__signbit)(REAL x) { return sign_of(x); }
int NAME(__isnan)(REAL x) { return IS_NAN(x); }
int NAME(__finite)(REAL x) { return IS_FINITE(x); }
int NAME(__isinf)(REAL x) { return SELECT(IS_INFINITE(x), 1 - 2 * sign_of(x), 0); }
int(NAME(isnan))(REAL x) { return IS_NAN(x); }
int(NAME(isinf))(REAL x) { return NAME(__isinf)(x); }
int NAME(finite)(REAL x) { return IS_FINITE(x); }

int NAME(__fpclassify)(REAL x) {
    int small = SELECT(x == 0, FP_ZERO, FP_SUBNORMAL);
    int finite = SELECT(ABSOLUTE(x) < LEAST_NORMAL, small, FP_NORMAL);
    return SELECT(IS_NAN(x), FP_NAN, SELECT(IS_INFINITE(x), FP_INFINITE, finite));
}

REAL NAME(fmax)(REAL x, REAL y) { return (x > y) | IS_NAN(y) ? x : y; }
REAL NAME(fmin)(REAL x, REAL y) { return (x < y) | IS_NAN(y) ? x : y; }
REAL NAME(fdim)(REAL x, REAL y) { return x <= y ? 0 : x - y; }

/* ---- Rounding ---- */

static REAL whole_part(REAL x) { return with_sign_of(evaluate(CORDON_FLOOR, ABSOLUTE(x), 0), x); }

static REAL round_away(REAL x) {
    REAL whole = evaluate(CORDON_FLOOR, ABSOLUTE(x), 0);
    int is_upper_half = ABSOLUTE(x) - whole >= (REAL)0.5;
    return with_sign_of(whole + is_upper_half, x);
}

REAL NAME(floor)(REAL x) { return evaluate(CORDON_FLOOR, x, 0); }
REAL NAME(ceil)(REAL x) { return evaluate(CORDON_CEIL, x, 0); }
REAL NAME(rint)(REAL x) { return evaluate(CORDON_RINT, x, 0); }
REAL NAME(nearbyint)(REAL x) { return evaluate(CORDON_RINT, x, 0); }
long NAME(lrint)(REAL x) { return evaluate(CORDON_RINT, x, 0); }
long long NAME(llrint)(REAL x) { return evaluate(CORDON_RINT, x, 0); }
REAL NAME(trunc)(REAL x) { return whole_part(x); }
REAL NAME(round)(REAL x) { return round_away(x); }
long NAME(lround)(REAL x) { return round_away(x); }
long long NAME(llround)(REAL x) { return round_away(x); }

REAL NAME(modf)(REAL x, REAL *whole) {
    *whole = whole_part(x);
    return with_sign_of(IS_INFINITE(x) ? 0 : x - *whole, x);
}

/* ---- Exponents ---- */

/* Sets errno as glibc does for a result that left the domain or the range (C17 7.12.1). */
static REAL checked(REAL result, REAL x, REAL y) {
    __cordon_set_errno_if(IS_NAN(result) & !__builtin_isunordered(x, y), EDOM);
    __cordon_set_errno_if(IS_INFINITE(result) & IS_FINITE(x) & IS_FINITE(y), ERANGE);
    return result;
}

/* The same for a function that is zero only where it underflows, or where x is. */
static REAL checked_nonzero(REAL result, REAL x, REAL y) {
    __cordon_set_errno_if((result == 0) & (x != 0) & IS_FINITE(x) & IS_FINITE(y), ERANGE);
    return checked(result, x, y);
}

REAL NAME(frexp)(REAL x, int *exponent) { return __cordon_split_exponent(x, exponent); }

REAL NAME(ldexp)(REAL x, int exponent) {
    return checked_nonzero(__cordon_scale(x, exponent), x, 0);
}

REAL NAME(scalbn)(REAL x, int exponent) { return NAME(ldexp)(x, exponent); }

int NAME(ilogb)(REAL x) {
    int exponent;
    __cordon_split_exponent(x, &exponent);
    int finite = SELECT(x == 0, FP_ILOGB0, exponent - 1);
    return SELECT(IS_NAN(x), FP_ILOGBNAN, SELECT(IS_INFINITE(x), INT_MAX, finite));
}

REAL NAME(logb)(REAL x) { return x == 0 ? -INFINITY : IS_FINITE(x) ? NAME(ilogb)(x) : x * x; }

/* ---- Elementary functions ---- */

/* A symbolic result stands for any value, and so relies on nothing. */
static REAL inexact(REAL result) {
    if (!__cordon_is_symbolic(sign_of(result))) {
        __cordon_note("No result depends on the last digits of a function of math.h.");
    }
    return result;
}

#define UNARY(name, check, result) \
    REAL NAME(name)(REAL x) { return check(inexact(result), x, 0); }
#define BINARY(name, check, function) \
    REAL NAME(name)(REAL x, REAL y) { return check(inexact(evaluate(function, x, y)), x, y); }
#define UNCHECKED(result, x, y) (result)

/* These three are exact, but for a long double. */
#define EXACT(result) (sizeof(REAL) > sizeof(double) ? inexact(result) : (result))

REAL NAME(sqrt)(REAL x) { return checked(EXACT(evaluate(CORDON_SQRT, x, 0)), x, 0); }
REAL NAME(fmod)(REAL x, REAL y) { return checked(EXACT(evaluate(CORDON_FMOD, x, y)), x, y); }

REAL NAME(remainder)(REAL x, REAL y) {
    return checked(EXACT(evaluate(CORDON_REMAINDER, x, y)), x, y);
}

UNARY(cbrt, UNCHECKED, evaluate(CORDON_CBRT, x, 0))
UNARY(sin, checked, evaluate(CORDON_SIN, x, 0))
UNARY(cos, checked, evaluate(CORDON_COS, x, 0))
UNARY(tan, checked, evaluate(CORDON_TAN, x, 0))
UNARY(asin, checked, evaluate(CORDON_ASIN, x, 0))
UNARY(acos, checked, evaluate(CORDON_ACOS, x, 0))
UNARY(atan, UNCHECKED, evaluate(CORDON_ATAN, x, 0))
UNARY(sinh, checked, evaluate(CORDON_SINH, x, 0))
UNARY(cosh, checked, evaluate(CORDON_COSH, x, 0))
UNARY(tanh, UNCHECKED, evaluate(CORDON_TANH, x, 0))
UNARY(exp, checked_nonzero, evaluate(CORDON_EXP, x, 0))
UNARY(exp2, checked_nonzero, evaluate(CORDON_POW, 2, x))
UNARY(expm1, checked, evaluate(CORDON_EXPM1, x, 0))
UNARY(log, checked, evaluate(CORDON_LOG, x, 0))
UNARY(log10, checked, evaluate(CORDON_LOG10, x, 0))
UNARY(log1p, checked, evaluate(CORDON_LOG1P, x, 0))
UNARY(log2, checked, __cordon_log2(x))
UNARY(asinh, UNCHECKED, with_sign_of(__cordon_asinh(ABSOLUTE(x)), x))
UNARY(acosh, checked, __cordon_acosh(x))
UNARY(atanh, checked, with_sign_of(__cordon_atanh(ABSOLUTE(x)), x))
BINARY(atan2, UNCHECKED, CORDON_ATAN2)
BINARY(pow, checked_nonzero, CORDON_POW)
BINARY(hypot, checked, CORDON_HYPOT)

/* ---- Complex numbers ---- */

REAL NAME(creal)(REAL _Complex z) { return __real__ z; }
REAL NAME(cimag)(REAL _Complex z) { return __imag__ z; }
REAL _Complex NAME(conj)(REAL _Complex z) { return ~z; }
REAL NAME(cabs)(REAL _Complex z) { return NAME(hypot)(__real__ z, __imag__ z); }
REAL NAME(carg)(REAL _Complex z) { return NAME(atan2)(__imag__ z, __real__ z); }

/* One for an infinity and zero for anything else, with the sign kept. */
static REAL direction(REAL x) { return with_sign_of(IS_INFINITE(x), x); }
static REAL zero_if_nan(REAL x) { return IS_NAN(x) ? with_sign_of(0, x) : x; }

/* GCC calls these two to multiply and divide a + bi by c + di (C17 G.5.1). */
REAL _Complex COMPLEX_NAME(mul)(REAL a, REAL b, REAL c, REAL d) {
    REAL real = a * c - b * d;
    REAL imaginary = a * d + b * c;
    if (!(IS_NAN(real) & IS_NAN(imaginary))) {
        return __builtin_complex(real, imaginary);
    }
    int left_is_infinite = IS_INFINITE(a) | IS_INFINITE(b);
    int right_is_infinite = IS_INFINITE(c) | IS_INFINITE(d);
    int overflows =
        IS_INFINITE(a * c) | IS_INFINITE(b * d) | IS_INFINITE(a * d) | IS_INFINITE(b * c);
    if (left_is_infinite | right_is_infinite | overflows) {
        REAL (*left)(REAL) = left_is_infinite ? direction : zero_if_nan;
        REAL (*right)(REAL) = right_is_infinite ? direction : zero_if_nan;
        real = INFINITY * (left(a) * right(c) - left(b) * right(d));
        imaginary = INFINITY * (left(a) * right(d) + left(b) * right(c));
    }
    return __builtin_complex(real, imaginary);
}

REAL _Complex COMPLEX_NAME(div)(REAL a, REAL b, REAL c, REAL d) {
    /* Scaling by the larger part of the divisor avoids needless overflow. */
    int real_is_larger = ABSOLUTE(c) >= ABSOLUTE(d);
    REAL scaled_c = real_is_larger ? 1 : c / d;
    REAL scaled_d = real_is_larger ? d / c : 1;
    REAL denominator = c * scaled_c + d * scaled_d;
    REAL real = (a * scaled_c + b * scaled_d) / denominator;
    REAL imaginary = (b * scaled_c - a * scaled_d) / denominator;
    if (!(IS_NAN(real) & IS_NAN(imaginary))) {
        return __builtin_complex(real, imaginary);
    }
    if ((c == 0) & (d == 0)) {
        real = with_sign_of(INFINITY, c) * a;
        imaginary = with_sign_of(INFINITY, c) * b;
    } else if ((IS_INFINITE(a) | IS_INFINITE(b)) & IS_FINITE(c) & IS_FINITE(d)) {
        real = INFINITY * (direction(a) * c + direction(b) * d);
        imaginary = INFINITY * (direction(b) * c - direction(a) * d);
    } else if ((IS_INFINITE(c) | IS_INFINITE(d)) & IS_FINITE(a) & IS_FINITE(b)) {
        real = 0 * (a * direction(c) + b * direction(d));
        imaginary = 0 * (b * direction(c) - a * direction(d));
    }
    return __builtin_complex(real, imaginary);
}
