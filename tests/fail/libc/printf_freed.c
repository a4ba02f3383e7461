// expect: false(valid-deref)
// kind: use-after-free
// A wide call on a byte stream prints nothing, but may still read its arguments.
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

int main(void)
{
    wchar_t *text = wcsdup(L"gone");
    free(text);
    puts("bytes");
    return wprintf(L"%ls", text); // fault
}
