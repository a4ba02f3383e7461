// expect: native
// boards: powerpc
// models: LP64 ILP32
// Strings, truncation, counts, and the printf functions that fill buffers.
#define _GNU_SOURCE
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static int measure(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    return length;
}

int main(void)
{
    const char unterminated[3] = {'a', 'b', 'c'};
    printf("[%s] [%6s] [%-6s] [%.2s] [%.3s] [%.*s]\n", "", "ab", "ab", "abc", unterminated, 0, "x");
    printf("[%c] [%3c] [%-3c] [%%] [%lc] [%5ls] [%.2ls]\n", 'a', 'b', 'c', L'd', L"ef", L"ghi");
    printf("%d\n", printf("%ls", L"\x20ac"));

    int count;
    short small;
    printf("four%n and%hn\n", &count, &small);
    printf("%d %d %d\n", count, small, measure("%s-%05d", "abc", 7));

    char buffer[8];
    for (size_t size = 0; size <= sizeof buffer; size++) {
        memset(buffer, '#', sizeof buffer);
        int length = snprintf(buffer, size, "%s%3d", "abc", 7);
        printf("%d %.8s %c\n", length, buffer, buffer[7] ? buffer[7] : '0');
    }

    char *text;
    if (asprintf(&text, "%s/%x", "path", 255) == 7) {
        puts(text);
        free(text);
    }

    wchar_t wide[16];
    printf("%d ", swprintf(wide, 16, L"%s %ls %03d%c", "ab", L"cd", -5, '!'));
    printf("%ls %d\n", wide, swprintf(wide + 12, 4, L"%d", 1234));
    printf("%d\n", wprintf(L"not on a byte stream"));

    errno = ENOENT;
    printf("%m: %s, %s\n", strerror(EINVAL), strerror(999));
    printf("%s\n", strerror_r(ERANGE, buffer, sizeof buffer));
    fflush(stdout);
    dprintf(1, "%s\n", "direct");
    return 0;
}
