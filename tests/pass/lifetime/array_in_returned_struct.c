// expect: true
// The array in a returned struct lives until the end of the full expression.
#include <string.h>

struct name { char text[8]; };

static struct name make(void)
{
    return (struct name){"seven"};
}

int main(void)
{
    return strlen(make().text) != 5;
}
