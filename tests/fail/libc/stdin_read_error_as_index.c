// expect: false(valid-deref)
// kind: stack-buffer-overflow
// Standard input may be a folder, and read() then gives -1.
#include <unistd.h>

int main(void)
{
    char text[16];
    text[read(STDIN_FILENO, text, sizeof text - 1)] = '\0'; // fault
    return 0;
}
