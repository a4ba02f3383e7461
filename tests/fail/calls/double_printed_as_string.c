// expect: false(valid-deref)
// models: LP64 ILP32
// printf takes a pointer that nobody passed.
#include <stdio.h>

int main(void)
{
    printf("%s\n", 0.1); // fault
    return 0;
}
