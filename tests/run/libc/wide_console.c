// expect: native
// boards: powerpc
// The standard streams under wide orientation.
#include <stdio.h>
#include <wchar.h>

int main(void)
{
    wchar_t line[8], word[8];
    int number;
    int matched = wscanf(L"%d %7ls ", &number, word);
    wprintf(L"%d %5d %-4ls| %s %.2f\n", matched, number, word, "narrow", 2.5);
    ungetwc(getwchar(), stdin);
    while (fgetws(line, 8, stdin) != NULL) {
        putwchar(L'>');
        fputws(line, stdout);
    }
    int refused = printf("not on a wide stream");
    wprintf(L"%d %d %d\n", refused, fwide(stdout, 0) > 0, feof(stdin));
    return 0;
}
