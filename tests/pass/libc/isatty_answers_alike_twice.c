// expect: true
// Nothing changes standard output between the two calls, so isatty() answers alike.
#include <stdio.h>
#include <unistd.h>

int main(void)
{
    const char *reset = NULL;
    if (isatty(STDOUT_FILENO))
        reset = "\033[0m";
    fputs("done", stdout);
    if (isatty(STDOUT_FILENO))
        fputs(reset, stdout);
    return 0;
}
