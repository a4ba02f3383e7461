// expect: false(no-crash)
// A negative length passes the check, and becomes a size of almost 2^64 bytes.
#include <alloca.h>
#include <string.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    int length = __VERIFIER_nondet_int();
    if (length == 0 || length > 64)
        return 0;
    char *copy = alloca(length); // fault
    memset(copy, 0, length);
    return copy[0];
}
