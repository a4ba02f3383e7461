/* math.h for double. */
#include "math_common.h"

#define REAL double
#define SIGN_BYTE TOP_BYTE(64)
#define LEAST_NORMAL DBL_MIN
#define NAME(name) name
#define COMPLEX_NAME(operation) __##operation##dc3
#define evaluate __cordon_math

#include "math_template.h"
