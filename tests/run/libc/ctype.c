// expect: native
// boards: powerpc
// models: LP64 ILP32
// The macros, the functions and their wide twins over the whole range of glibc's tables.
#include <ctype.h>
#include <stdio.h>
#include <wctype.h>

#define CLASS(name)                                                               \
    for (int c = -128, last = 0; c < 256; c++) {                                  \
        int now = !!is##name(c) + 2 * !!(is##name)(c) + 4 * !!isw##name(c);       \
        if (now != last) {                                                        \
            printf("%d:%d ", c, last = now);                                      \
        }                                                                         \
    }                                                                             \
    printf("%d\n", !!iswctype(L'a', wctype(#name)))

int main(void)
{
    CLASS(alnum);
    CLASS(alpha);
    CLASS(blank);
    CLASS(cntrl);
    CLASS(digit);
    CLASS(graph);
    CLASS(lower);
    CLASS(print);
    CLASS(punct);
    CLASS(space);
    CLASS(upper);
    CLASS(xdigit);
    unsigned hash = 0;
    for (int c = -128; c < 256; c++) {
        hash = hash * 31 + tolower(c) + 3 * toupper(c) + 5 * _tolower(c) + 7 * _toupper(c);
        hash = hash * 31 + towlower(c) + 3 * towupper(c);
    }
    printf("%u %d %d\n", hash, isdigit('1'), toupper(1000));
    return 0;
}
