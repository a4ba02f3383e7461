// expect: true
// Ranges that only touch do not overlap, and compilers rely on copying an object onto itself.
#include <stdio.h>
#include <string.h>

int main(void)
{
    char text[16] = "abc";
    memcpy(text + 4, text, 4);
    strcpy(text + 8, text + 4);
    strncpy(text, text + 4, 4);
    memcpy(text, text, sizeof text);
    memcpy(text + 1, text, 0);
    memmove(text + 1, text, 8);
    sprintf(text, "%s", text + 12);
    return 0;
}
