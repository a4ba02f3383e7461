// expect: false(valid-init)
// with: definitions.c
// models: LP64 ILP32
// The function takes the struct itself, and finds it where the caller has put nothing.
#include <stdio.h>

struct span { const char *start; long length, capacity; };
long length_of(const struct span *span);

int main(void)
{
    struct span span = {"a", 1, 1};
    printf("%ld\n", length_of(&span)); // fault
    return 0;
}
