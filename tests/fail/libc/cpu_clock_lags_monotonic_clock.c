// expect: false(valid-deref)
// Two different clocks are unrelated, so the later reading may be the smaller one.
#include <time.h>

int main(void)
{
    static int tally[2];
    struct timespec wall, used;
    clock_gettime(CLOCK_MONOTONIC, &wall);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    tally[used.tv_sec < wall.tv_sec ? 2 : 0]++; // fault
    return 0;
}
