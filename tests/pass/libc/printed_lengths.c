// expect: true
// The counts of printf are exact for any integer.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    char text[12];
    int number = rand() - rand();
    int length = sprintf(text, "%d", number);
    int printed = printf("%d", number);
    assert(printed == length || printed == -1);
    assert((length == 1) == (number >= 0 && number <= 9));
    return 0;
}
