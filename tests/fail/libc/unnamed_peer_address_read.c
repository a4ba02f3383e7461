// expect: false(valid-init)
// On a stream socket recvfrom() stores no address and sets its length to zero.
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>

int main(void)
{
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in place = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    int client = socket(AF_INET, SOCK_STREAM, 0);
    place.sin_port = htons(47611);
    if (bind(listener, (void *)&place, sizeof place) || listen(listener, 1) ||
        connect(client, (void *)&place, sizeof place) || send(client, "x", 1, 0) != 1)
        return 1;
    struct sockaddr_in peer;
    socklen_t size = sizeof peer;
    char byte;
    if (recvfrom(accept(listener, NULL, NULL), &byte, 1, 0, (void *)&peer, &size) == 1)
        printf("%d\n", peer.sin_port); // fault
    return 0;
}
