// expect: native
// boards: cortex-m0 cortex-m3 cortex-m4 cortex-m7 powerpc
// models: LP64 ILP32
// Variable arguments of every class, copied, passed on and restarted.
#include <stdarg.h>
#include <stdio.h>

struct pair { char tag; double value; };
struct large { long items[5]; };

static void show(const char *kinds, va_list arguments)
{
    for (; *kinds; kinds++) {
        switch (*kinds) {
        case 'i': printf("%d ", va_arg(arguments, int)); break;
        case 'q': printf("%lld ", va_arg(arguments, long long)); break;
        case 'd': printf("%g ", va_arg(arguments, double)); break;
        case 'L': printf("%Lg ", va_arg(arguments, long double)); break;
        case 's': printf("%s ", va_arg(arguments, char *)); break;
        case 'p': printf("%g ", va_arg(arguments, struct pair).value); break;
        default: printf("%ld ", va_arg(arguments, struct large).items[4]); break;
        }
    }
    putchar('\n');
}

static void thrice(const char *kinds, ...)
{
    va_list arguments, copy;
    va_start(arguments, kinds);
    va_copy(copy, arguments);
    show(kinds, arguments);
    va_end(arguments);
    show(kinds, copy);
    va_end(copy);
    va_start(arguments, kinds);
    show(kinds, arguments);
    va_end(arguments);
}

int main(void)
{
    struct pair pair = {'p', 0.25};
    struct large large = {{1, 2, 3, 4, 5}};
    thrice("");
    thrice("iqdLspli", (char)-4, 1LL << 40, 1.5f, 2.5L, "text", pair, large, 9);
    void (*indirect)(const char *, ...) = thrice;
    indirect("iiiiiiiidd", 1, 2, 3, 4, 5, 6, 7, 8, 0.5, 0.75);
    return 0;
}
