// expect: false(valid-free)
// A descriptor from open() may be a folder, and the branch for that frees twice.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void)
{
    int file = open("settings", O_RDONLY);
    if (file < 0)
        return 1;
    char *text = malloc(16);
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISDIR(status.st_mode))
        free(text);
    close(file);
    free(text); // fault
    return 0;
}
