// expect: false(no-crash)
// kind: assertion-failure
// glibc's atoi() is strtol(), with its range error.
#include <assert.h>
#include <errno.h>
#include <stdlib.h>

int main(void)
{
    errno = 0;
    int number = atoi("99999999999999999999");
    assert(number != -1 || errno == 0); // fault
    return 0;
}
