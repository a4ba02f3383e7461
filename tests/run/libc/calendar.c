// expect: native
// boards: powerpc
// models: LP64 ILP32
// Dates round the leap days and the epoch.
#include <stdio.h>
#include <time.h>

int main(void)
{
    const time_t times[] = {0, -1, 951782400, 951868799, 1709251199, -2000000000, 2147483647};
    for (int i = 0; i < 7; i++) {
        struct tm date;
        char text[200];
        gmtime_r(&times[i], &date);
        size_t length =
            strftime(text, sizeof text, "%A %B %C %D %F %j %r %R %u %U %w %W %z %Z %%", &date);
        printf("%zu %s %zu %s", length, text, strftime(text + 190, 4, "%Y", &date), asctime(&date));
        date.tm_mon -= 14;
        date.tm_mday += 45;
        long moved = timegm(&date);
        printf("%ld %d %d %d\n", moved, date.tm_year, date.tm_mon, date.tm_mday);
    }
    return 0;
}
