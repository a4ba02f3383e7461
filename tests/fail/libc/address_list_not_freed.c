// expect: false(valid-memtrack)
// kind: memory-leak
// The result of getaddrinfo() is the program's to free.
#include <netdb.h>
#include <stddef.h>

int main(void)
{
    struct addrinfo *found;
    return getaddrinfo(NULL, "80", NULL, &found) != 0;
}
