// expect: false(valid-deref)
// memcpy() is given two ranges that overlap, which the standard forbids.
#include <string.h>

int main(void)
{
    char text[64] = "abcdefgh";
    size_t size = 40;
    memcpy(text + 1, text, size); // fault
    return 0;
}
