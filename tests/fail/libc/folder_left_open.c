// expect: false(valid-memtrack)
// kind: memory-leak
// Nothing but the program knows of an open folder.
#include <dirent.h>
#include <stddef.h>

int main(void)
{
    return opendir(".") == NULL; // fault
}
