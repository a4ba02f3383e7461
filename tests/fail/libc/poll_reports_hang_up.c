// expect: false(valid-init)
// kind: uninitialised-value
// poll() reports a hang-up that nobody asked for, and nothing can be read then.
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

int main(void)
{
    struct pollfd request = {STDIN_FILENO, POLLIN, 0};
    char key;
    if (poll(&request, 1, -1) != 1)
        return 1;
    if (request.revents & POLLIN)
        key = 'k';
    return putchar(key) == EOF; // fault
}
