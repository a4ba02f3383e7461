// expect: false(valid-deref)
// kind: stack-buffer-overflow
// models: LP64 ILP32
// Each string function faults at the line of its caller when it leaves an array.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

int main(void)
{
    char four[4] = "abc";
    char unterminated[3] = {'a', 'b', 'c'};
    wchar_t wide[4];
    switch (rand()) {
    case 0: return *strcpy(four, "abcd"); // fault
    case 1: return *strncpy(four, "a", 5); // fault: it pads
    case 2: return *strncat(four, "de", 1); // fault: it terminates
    case 3: return strlen(unterminated); // fault
    case 4: return memcmp(four, "xbcde", 5); // fault: both arrays must be whole
    case 5: return strchr(unterminated, 'd') != NULL; // fault
    case 6: return *wcscpy(wide, L"abcd"); // fault
    case 7: return *wmemset(wide, L'a', 5); // fault
    case 8: return printf("%s", unterminated); // fault
    case 9: return sprintf(four, "%d", 1000); // fault
    case 10: return snprintf(four, 5, "%s", "abcdef"); // fault
    case 11: return sscanf("abcd", "%4s", four); // fault
    case 12: return sscanf("1", "%lld", (long long *)four); // fault
    default: return 0;
    }
}
