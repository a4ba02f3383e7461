// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// models: LP64 ILP32
// A function returns its own array.
#include <stdio.h>

static const char *greeting(void)
{
    char text[] = "hello";
    return text;
}

int main(void)
{
    puts(greeting()); // fault
    return 0;
}
