// expect: false(valid-init)
// kind: uninitialised-value
// Only a long enough write shows bytes that were never set.
#include <stdio.h>

int main(void)
{
    char reply[40];
    reply[0] = 'o';
    reply[1] = 'k';
    int length = getchar();
    if (length > 0 && length <= 30)
        fwrite(reply, 1, length, stdout); // fault
    return 0;
}
