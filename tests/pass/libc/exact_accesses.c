// expect: true
// models: LP64 ILP32
// These calls touch no more than the standard lets them.
#include <stdio.h>
#include <string.h>
#include <wchar.h>

int main(void)
{
    char unterminated[3] = {'a', 'b', 'c'};
    char four[4] = "", never_set[4], copy[4];
    wchar_t wide[2];
    strncat(four, unterminated, 3);
    strncpy(four, unterminated, 3);
    printf("%.3s %.*s\n", unterminated, 2, unterminated);
    snprintf(four, 100, "%d", 123);
    swprintf(wide, 100, L"%s", "a");
    memcpy(copy, never_set, sizeof copy);
    return strnlen(unterminated, 3) + strncmp(unterminated, "abcd", 3) +
           !memchr(unterminated, 'c', 9);
}
