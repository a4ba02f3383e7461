// expect: true
// A pipe within the program holds what was written, and ends when its writer is closed.
#include <assert.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

int main(void)
{
    int ends[2];
    char text[4];
    if (pipe(ends) != 0)
        return 1;
    assert(write(ends[1], "abc", 4) == 4);
    struct pollfd request = {ends[0], POLLIN, 0};
    assert(poll(&request, 1, -1) == -1 || request.revents == POLLIN);
    close(ends[1]);
    assert(read(ends[0], text, 100) == 4 && strcmp(text, "abc") == 0);
    assert(read(ends[0], text, 100) == 0);
    return close(ends[0]);
}
