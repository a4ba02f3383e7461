// expect: false(no-crash)
// kind: assertion-failure
// A failed call may give any error code.
#include <assert.h>
#include <errno.h>
#include <stdio.h>

int main(void)
{
    assert(remove("old") == 0 || errno != EBUSY); // fault
    return 0;
}
