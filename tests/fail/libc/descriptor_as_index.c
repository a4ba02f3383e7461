// expect: false(valid-deref)
// kind: global-buffer-overflow
// A parent may leave many descriptors open, so a new one need not be small.
#include <fcntl.h>

static char is_open[64];

int main(void)
{
    int file = open("settings", O_RDONLY);
    if (file >= 0)
        is_open[file] = 1; // fault
    return 0;
}
