// expect: true
// recv never gives more than it was asked for.
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

int main(void)
{
    struct sockaddr_in address;
    address.sin_family = AF_INET;
    address.sin_port = htons(7);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int peer = socket(AF_INET, SOCK_STREAM, 0);
    if (peer >= 0 && connect(peer, (struct sockaddr *)&address, sizeof address) == 0) {
        char reply[64];
        ssize_t length = recv(peer, reply, sizeof reply - 1, 0);
        if (length > 0) {
            reply[length] = '\0';
            puts(reply);
        }
    }
    return close(peer);
}
