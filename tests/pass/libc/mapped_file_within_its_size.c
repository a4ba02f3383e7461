// expect: true
// A mapping holds its file, and anonymous pages start as zeros.
#include <assert.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void)
{
    int file = open("data", O_RDONLY);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return 1;
    char *bytes = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    char *page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED || page == MAP_FAILED || mprotect(page, 1, PROT_WRITE) != 0)
        return 1;
    assert(page[4095] == 0);
    page[0] = bytes[status.st_size - 1];
    return munmap(bytes, status.st_size) | munmap(page, 1) | close(file);
}
