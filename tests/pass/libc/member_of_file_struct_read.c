// expect: true
// The header of glibc shows the members of FILE, and portability code reads them.
#include <stdio.h>

int main(void)
{
    return stdout->_fileno != 1;
}
