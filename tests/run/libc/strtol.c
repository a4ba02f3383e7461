// expect: native
// boards: powerpc
// models: LP64 ILP32
// Values, end pointers and errno of the conversions from strings.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#define SHOW(format, call)                                        \
    do {                                                          \
        errno = 0;                                                \
        __auto_type value = call;                                 \
        printf(format ":%d:%d ", value, (int)(end - text), errno); \
    } while (0)

int main(void)
{
    const char *integers[] = {"",
                              " +",
                              "\t-12x",
                              "0x",
                              "0X1g",
                              "078",
                              "zz",
                              "2147483648",
                              "-2147483649",
                              "9223372036854775807",
                              "-9223372036854775808",
                              "-9223372036854775809",
                              "18446744073709551615",
                              "18446744073709551616",
                              "-18446744073709551615"};
    char *end;
    for (int i = 0; i < 15; i++) {
        const char *text = integers[i];
        SHOW("%ld", strtol(text, &end, 10));
        SHOW("%lu", strtoul(text, &end, 0));
        SHOW("%lld", strtoll(text, &end, 16));
        SHOW("%llu", strtoull(text, &end, 10));
        SHOW("%lld", strtoll(text, &end, 36));
        printf("%d %lld\n", atoi(text), atoll(text));
    }
    const char *reals[] = {"",
                           "-",
                           ".e1",
                           "-0",
                           "1.",
                           ".5.",
                           "0.1",
                           " 1e+",
                           "1E-2x",
                           "0x",
                           "0x.p1",
                           "0xA.8p-1",
                           "00x1",
                           "1e39",
                           "1e309",
                           "1e-310",
                           "1e-999",
                           "0e999",
                           "infinit",
                           "-INFINITY",
                           "nan()",
                           "nan(",
                           "9007199254740993",
                           "2.2250738585072014e-308"};
    for (int i = 0; i < 24; i++) {
        const char *text = reals[i];
        SHOW("%a", strtod(text, &end));
        SHOW("%a", strtof(text, &end));
        SHOW("%.21Lg", strtold(text, &end));
        printf("%g\n", atof(text));
    }
    wchar_t *rest;
    long number = wcstol(L" -0x10 2.5!", &rest, 0);
    double real = wcstod(rest, &rest);
    printf("%ld %g %ls\n", number, real, rest);
    return 0;
}
