// expect: false(no-crash)
// models: LP64 ILP32
// A float is passed as a double, and GCC compiles the attempt to take a float to a trap.
#include <stdarg.h>

static int rounded(int count, ...)
{
    va_list rest;
    va_start(rest, count);
    float value = va_arg(rest, float); // fault
    va_end(rest);
    return (int)value;
}

int main(void)
{
    return rounded(1, 0.5f);
}
