// expect: native
// boards: powerpc
// models: LP64 ILP32
// Every combination of flags, widths and precisions on integers.
#include <inttypes.h>
#include <limits.h>
#include <stddef.h>
#include <stdio.h>

int main(void)
{
    const char *flags[] = {"", "-", "+", " ", "#", "0", "-0", "+0", "#0"};
    const char *sizes[] = {"", "7", ".0", "7.4"};
    for (int flag = 0; flag < 9; flag++) {
        for (int size = 0; size < 4; size++) {
            for (const char *letter = "duoxX"; *letter; letter++) {
                char one[16], format[64];
                sprintf(one, "%%%s%s%c", flags[flag], sizes[size], *letter);
                sprintf(format, "[%s|%s|%s]", one, one, one);
                printf("%d ", printf(format, 0, 171, -42));
            }
            putchar('\n');
        }
    }
    printf("%hhd %hhu %hd %hu %i\n", 200, -1, 40000, -1, INT_MIN);
    printf("%ld %lu %lld %llx %llo\n", LONG_MIN, ULONG_MAX, LLONG_MIN, ULLONG_MAX, ULLONG_MAX);
    printf("%zu %td %jd %" PRIu64 "\n", (size_t)-1, (ptrdiff_t)-5, INTMAX_MAX, UINT64_MAX);
    printf("%*d|%-*d|%*d|%.*d|%.*d|\n", 5, 1, 5, 2, -5, 3, 4, 4, -1, 5);
    printf("%p %8p %p %#b\n", NULL, NULL, (void *)0xbeef, 5);
    return 0;
}
