/* math.h for long double. Rounding and exponents are exact; the rest has a double's precision. */
#include "math_common.h"

/* Otherwise glibc's headers give these functions the names of those for double. */
#if !defined __powerpc__

#define REAL long double
#define SIGN_BYTE TOP_BYTE(LONG_DOUBLE_BITS)
#define LEAST_NORMAL LDBL_MIN
#define NAME(name) name##l
#define COMPLEX_NAME(operation) __##operation##xc3

static long double evaluate(enum cordon_function function, long double x, long double y);

#include "math_template.h"

/* From here on, every long double is a whole number. */
#define WHOLE (1 / LDBL_EPSILON)

static long double nearest_whole(long double x) {
    return ABSOLUTE(x) < WHOLE ? with_sign_of(ABSOLUTE(x) + WHOLE - WHOLE, x) : x;
}

static double narrowed(long double x) {
    double result = x;
    if ((IS_FINITE(x) & IS_INFINITE(result)) | ((x != 0) & (result == 0))) {
        __cordon_give_up(CORDON_UNSUPPORTED, "a function of a long double beyond a double's range");
    }
    return result;
}

static long double evaluate(enum cordon_function function, long double x, long double y) {
    if (function == CORDON_RINT || function == CORDON_FLOOR || function == CORDON_CEIL) {
        long double nearest = nearest_whole(x);
        int step =
            function == CORDON_FLOOR ? -(nearest > x) : function == CORDON_CEIL && nearest < x;
        return with_sign_of(nearest + step, x);
    }
    __cordon_note(
        "Elementary functions of a long double have the precision and range of a double.");
    return __cordon_math(function, narrowed(x), narrowed(y));
}
#endif
