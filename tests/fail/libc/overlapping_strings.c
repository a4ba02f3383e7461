// expect: false(valid-deref)
// kind: overlapping-copy overlapping-copy overlapping-copy overlapping-copy overlapping-copy
// No copying function but memmove() takes ranges that overlap.
#include <stdio.h>
#include <string.h>
#include <wchar.h>

int main(void)
{
    char text[64] = "  indented";
    wchar_t wide[8] = L"abc";
    switch (getchar()) {
    case '1':
        strcpy(text, text + 2); // fault
        break;
    case '2':
        strncpy(text + 1, text, 4); // fault
        break;
    case '3':
        strcat(text, text + 4); // fault
        break;
    case '4':
        sprintf(text, "%s!", text); // fault
        break;
    case '5':
        wmemcpy(wide + 1, wide, 3); // fault
    }
    return 0;
}
