// expect: false(valid-deref)
// kind: null-dereference
// A terminal or a named pipe may give more after it has reported the end.
#include <unistd.h>

int main(void)
{
    char byte, *nowhere = NULL;
    if (read(STDIN_FILENO, &byte, 1) == 0 && read(STDIN_FILENO, &byte, 1) == 1)
        *nowhere = byte; // fault
    return 0;
}
