// expect: true
// A wide line of any length is proved to fit.
#include <stdio.h>
#include <wchar.h>

int main(void)
{
    wchar_t line[50], copy[50];
    if (fgetws(line, 50, stdin) != NULL) {
        wprintf(L"%ls\n", wcscpy(copy, line));
    }
    return 0;
}
