// expect: true
// A loop that goes on after a short count fills the header exactly.
#include <errno.h>
#include <unistd.h>

int main(void)
{
    unsigned char header[4];
    size_t filled = 0;
    while (filled < sizeof header) {
        ssize_t count = read(STDIN_FILENO, header + filled, sizeof header - filled);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return 1;
        filled += count;
    }
    return header[3] == 0 ? 0 : 2;
}
