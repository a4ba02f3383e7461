/* Variadic functions in terms of their twins that take a va_list. */
#ifndef CORDON_VARIADIC_H
#define CORDON_VARIADIC_H

#include <stdarg.h>

/* The body of a function whose last named parameter is `format`. The call may use `arguments`. */
#define RETURN_WITH_ARGUMENTS(call) \
    va_list arguments;              \
    va_start(arguments, format);    \
    int result = call;              \
    va_end(arguments);              \
    return result

#endif
