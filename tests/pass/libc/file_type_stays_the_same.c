// expect: true
// Every way of asking for the type of a file gives the same answer.
#include <assert.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void)
{
    struct stat by_path, by_descriptor;
    if (stat("data", &by_path) != 0)
        return 1;
    int file = open("data", O_RDONLY);
    if (file < 0 || fstat(file, &by_descriptor) != 0)
        return 1;
    assert(by_path.st_mode == by_descriptor.st_mode && by_path.st_ino == by_descriptor.st_ino);
    if (S_ISREG(by_path.st_mode))
        assert(lseek(file, 0, SEEK_END) == by_path.st_size && !isatty(file));
    if (S_ISFIFO(by_path.st_mode))
        assert(lseek(file, 0, SEEK_SET) == -1);
    return close(file);
}
