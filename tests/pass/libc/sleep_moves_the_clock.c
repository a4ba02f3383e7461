// expect: true
// A monotonic clock has moved on by at least the time slept.
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int main(void)
{
    struct timespec before, after;
    clock_gettime(CLOCK_MONOTONIC, &before);
    sleep(1);
    clock_gettime(CLOCK_MONOTONIC, &after);
    if (before.tv_sec < 1000000)
        printf("%ld\n", (long)(100 / (after.tv_sec - before.tv_sec)));
    return 0;
}
