// expect: false(valid-deref)
// kind: stack-buffer-overflow stack-buffer-overflow null-dereference
// A resolved path may be long, a link's target may fill the buffer, and getcwd() may fail.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void)
{
    char path[32];
    ssize_t length;
    switch (getchar()) {
    case '1':
        return realpath(".", path) == NULL; // fault
    case '2':
        length = readlink("current", path, sizeof path);
        if (length >= 0)
            path[length] = '\0'; // fault
        break;
    case '3':
        return getcwd(path, sizeof path)[0] == '/'; // fault
    }
    return 0;
}
