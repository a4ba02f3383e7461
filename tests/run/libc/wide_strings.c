// expect: native
// boards: powerpc
// models: LP64 ILP32
// Wide strings, and their conversion in the C locale.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

int main(void)
{
    wchar_t text[16];
    wmemset(text, L'#', 15)[15] = 0;
    wcsncpy(text, L"ab", 4);
    printf("%ls %d %ls\n", text, (int)text[3], text + 4);
    wcsncat(wcscat(text, L",cd;"), L"efgh", 2);
    wmemmove(text + 1, text, 2);
    wchar_t *copy = wcsdup(text), *rest;
    printf("%ls %zu %zu %ls %ls\n", copy, wcslen(copy), wcsnlen(copy, 2), wcschr(copy, L'c'),
           wcsrchr(copy, L'a'));
    printf("%ls %ls %zu %zu\n", wcsstr(copy, L"d;"), wcspbrk(copy, L";d"), wcsspn(copy, L"ab"),
           wcscspn(copy, L"e;f"));
    printf("%d %d %d ", wcscmp(copy, text), wcscmp(L"\x100", L"\xff") > 0,
           wcsncmp(L"abc", L"abd", 2));
    printf("%d %d %d\n", wmemcmp(L"ab", L"ac", 2) < 0, wcscasecmp(L"AB", L"ab"),
           !wmemchr(text, L'f', 3));
    for (wchar_t *token = wcstok(copy, L";d", &rest); token; token = wcstok(NULL, L";d", &rest)) {
        printf("[%ls]", token);
    }
    free(copy);

    char bytes[8] = "#######";
    printf("%s %s %zu\n", setlocale(LC_ALL, NULL), localeconv()->decimal_point, MB_CUR_MAX);
    printf("%zu %zd ", mbstowcs(NULL, "abc", 0), mbstowcs(text, "\xe9", 4));
    printf("%zu ", mbstowcs(text, "xyz", 16));
    printf("%zu %s ", wcstombs(bytes, text, 2), bytes);
    printf("%d %d %d %d ", mblen("a", 1), mblen("", 1), mbtowc(text, "\xe9", 1),
           wctomb(bytes, L'q'));
    printf("%d %d\n", (int)btowc('a'), wctob(0x100));
    return 0;
}
