// expect: false(no-crash)
// kind: division-by-zero
// select() leaves the time that remains, which is none once it has run out.
#include <sys/select.h>
#include <unistd.h>

int main(void)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    struct timeval limit = {1, 0};
    select(1, &readable, NULL, NULL, &limit);
    return 60 / limit.tv_sec == 0; // fault
}
