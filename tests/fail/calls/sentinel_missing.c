// expect: false(valid-deref)
// models: LP64 ILP32
// kind: stack-buffer-overflow
// The list of arguments has no null pointer at its end.
#include <stdarg.h>

static int count(const char *first, ...)
{
    va_list rest;
    va_start(rest, first);
    int n = 1;
    while (va_arg(rest, const char *)) // fault
        n++;
    va_end(rest);
    return n;
}

int main(void)
{
    return count("a", "b", "c");
}
