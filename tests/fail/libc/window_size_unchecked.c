// expect: false(valid-init)
// kind: uninitialised-value
// Standard output need not be a terminal, and ioctl() then stores nothing.
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(void)
{
    struct winsize window;
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    printf("%d\n", window.ws_col); // fault
    return 0;
}
