// expect: false(valid-deref)
// kind: use-after-scope
// exit() flushes a buffer that ended with main.
#include <stdio.h>

int main(void)
{
    char buffer[BUFSIZ];
    setbuf(stdout, buffer);
    puts("done");
    return 0;
}
