// expect: true
// ferror() is set exactly if a call has reported a failure, and a short read has a cause.
#include <assert.h>
#include <stdio.h>

int main(void)
{
    int has_failed = fputs("one", stdout) == EOF;
    has_failed |= printf("%d", 2) < 0;
    assert(!ferror(stdout) == !has_failed);
    char block[4];
    if (fread(block, 1, sizeof block, stdin) < sizeof block)
        assert(!feof(stdin) != !ferror(stdin));
    else
        assert(!feof(stdin) && !ferror(stdin));
    return 0;
}
