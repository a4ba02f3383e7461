// expect: false(valid-free)
// models: LP64 ILP32
// An exit handler gets no argument.
#include <stdlib.h>

static void release(void *block)
{
    free(block); // fault
}

int main(void)
{
    return atexit((void (*)(void))release);
}
