// expect: false(valid-free)
// models: LP64 ILP32
// A function that is listed in .fini_array runs after main.
#include <stdlib.h>

static char *block;

static void tidy(void)
{
    free(block); // fault
}

__attribute__((section(".fini_array"), used)) static void (*at_end)(void) = tidy;

int main(void)
{
    block = malloc(1);
    free(block);
    return 0;
}
