// expect: false(no-crash)
// kind: stack-overflow
// fuzzer: differs
// What alloca gives is kept until the function ends.
#include <alloca.h>

int main(void)
{
    for (int i = 0; i < 3000; i++)
        *(char *)alloca(4096) = 0; // fault
    return 0;
}
