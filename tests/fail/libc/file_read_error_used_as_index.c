// expect: false(valid-deref)
// read() on an open file may give -1, as it does for a folder, and that count indexes the buffer.
#include <fcntl.h>
#include <unistd.h>

int main(void)
{
    char text[16];
    int file = open("settings", O_RDONLY);
    if (file < 0)
        return 1;
    ssize_t count = read(file, text, sizeof text - 1);
    text[count] = '\0'; // fault
    close(file);
    return 0;
}
