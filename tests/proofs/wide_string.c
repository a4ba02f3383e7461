// A wide string from input is cut at its line end, and measured again on each turn.
// twin 1: uninitialised-value on 71*"a"
// twin 2: heap-buffer-overflow on 89*"a"
#include "proofs.h"
#include <wchar.h>

int main(void)
{
    wchar_t *text = malloc(90 * sizeof *text);
    int found = 0;
    if (fgetws(text, 90, stdin)) {
        wchar_t *end = wcschr(text, L'\n');
        if (end)
            *end = 0;
        for (size_t i = 0; i < wcslen(text); i++) {
            found += text[i] == L'S';
            if (TWIN == 1 && i == 70)
                text[i + 1] = L'!';
            if (TWIN == 2 && i == 88)
                found += text[i + 2];
        }
    }
    free(text);
    return found > 0;
}
