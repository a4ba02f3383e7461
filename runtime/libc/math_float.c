/* math.h for float. */
#include "math_common.h"

#define REAL float
#define SIGN_BYTE TOP_BYTE(32)
#define LEAST_NORMAL FLT_MIN
#define NAME(name) name##f
#define COMPLEX_NAME(operation) __##operation##sc3
#define evaluate (float)__cordon_math

#include "math_template.h"
