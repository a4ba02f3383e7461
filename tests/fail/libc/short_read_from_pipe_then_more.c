// expect: false(valid-deref)
// A named pipe may give a short count and then more, so the second read overflows.
#include <fcntl.h>
#include <unistd.h>

int main(void)
{
    char header[8];
    int file = open("queue", O_RDONLY);
    if (file < 0)
        return 1;
    ssize_t count = read(file, header, sizeof header);
    if (count > 0 && count < 8)
        read(file, header + count, sizeof header); // fault
    close(file);
    return 0;
}
