// expect: false(valid-init)
// kind: uninitialised-value
// The value is copied without complaint, and reported when it is printed.
#include <stdio.h>

int main(void)
{
    double half[4];
    half[0] = half[1] = 1;
    double copy = half[2];
    printf("%f\n", copy); // fault
    return 0;
}
