// expect: false(valid-deref)
// kind: stack-buffer-overflow
// The size that getsockname() leaves is that of the whole address, not of what it stored.
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

int main(void)
{
    struct sockaddr_in own;
    char copy[64];
    socklen_t size = sizeof own;
    int listener = socket(AF_INET6, SOCK_STREAM, 0);
    if (getsockname(listener, (struct sockaddr *)&own, &size) == 0)
        memcpy(copy, &own, size); // fault
    return 0;
}
