// expect: false(valid-deref)
// kind: global-buffer-overflow
// A mapping of an empty file has no page behind it.
#include <fcntl.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/stat.h>

int main(void)
{
    int file = open("settings", O_RDONLY);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return 1;
    char *text = mmap(NULL, status.st_size + 1, PROT_READ, MAP_PRIVATE, file, 0);
    return text != MAP_FAILED && text[status.st_size] != '\0'; // fault
}
