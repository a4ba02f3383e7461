// expect: false(valid-deref)
// options: --all-entries
// A function like printf formats into a buffer that is too short.
#include <stdarg.h>
#include <stdio.h>

int trace(const char *format, ...)
{
    char line[8];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return length > 8 ? 0 : line[length]; // fault
}
