// expect: false(no-crash)
// kind: assertion-failure
// A write may take only some of its bytes.
#include <assert.h>
#include <unistd.h>

int main(void)
{
    static char block[100];
    ssize_t count = write(STDOUT_FILENO, block, sizeof block);
    assert(count < 0 || count == sizeof block); // fault
    return 0;
}
