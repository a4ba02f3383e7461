// expect: true
// A member access through the struct that encloses the array at that very place is allowed.
#include <assert.h>
#include <stddef.h>

struct string { int length; char text[8]; int hash; };

int main(void)
{
    struct string string = {3, "abc", 7};
    char *text = string.text;
    struct string *whole = (struct string *)(text - offsetof(struct string, text));
    assert(whole->length == 3 && whole->hash == 7);
    return 0;
}
