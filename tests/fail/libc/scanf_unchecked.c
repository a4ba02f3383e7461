// expect: false(valid-init)
// kind: uninitialised-value
// scanf stores nothing when it fails.
#include <stdio.h>

int main(void)
{
    int number;
    scanf("%d", &number);
    return printf("%d\n", number); // fault
}
