// expect: false(valid-deref)
// kind: stack-buffer-overflow
// readlink may fill as much as it is told that there is room for.
#include <unistd.h>

int main(void)
{
    char target[16];
    if (readlink("first", target, sizeof target) >= 0)
        return 1;
    return readlink("second", target, sizeof target + 1) >= 0; // fault
}
