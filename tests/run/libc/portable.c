// expect: native
// models: LP64 cortex-m0 riscv32 powerpc
// What glibc, newlib and picolibc agree on.
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int by_value(const void *first, const void *second) { return *(const int *)first - *(const int *)second; }

int main(void)
{
    char text[40], word[8], *end;
    int exponent, numbers[] = {5, -2, 9, 0};
    for (int c = EOF; c < 128; c += 7) {
        printf("%d%d%d%c ", !!isalpha(c), !!isdigit(c), !!isspace(c), isgraph(c) ? toupper(c) : '.');
    }
    snprintf(text, sizeof text, "%-4s|%04x|%+lld|%.2f", "ab", 255, 1LL << 40, -2.25);
    printf("\n%s %d %s\n", text, (int)strlen(text), strrchr(text, '|'));
    int fields = sscanf("17 volts", "%d %7s", &exponent, word);
    printf("%d %d %s\n", fields, exponent, word);
    long least = strtol("-99999999999999999999x", &end, 10);
    printf("%d %d %s %.3f\n", least < 0, errno == ERANGE, end, strtod("-1.5e2", NULL));
    double fraction = frexp(-48.0, &exponent);
    printf("%.3f %d %.1f %.1f %.1f\n", fraction, exponent, ldexp(3, 4), round(-2.5), copysign(2, -1));
    printf("%.1f %.1f %.1f\n", log2(1024), fma(3, 4, 0.5), floor(sqrt(50)));
    qsort(numbers, 4, sizeof *numbers, by_value);
    return numbers[3];
}
