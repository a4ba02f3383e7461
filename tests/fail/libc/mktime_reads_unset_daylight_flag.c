// expect: false(valid-init)
// mktime() decides by tm_isdst, which the program never set.
#include <time.h>

int main(void)
{
    struct tm date;
    date.tm_year = 120;
    date.tm_mon = 5;
    date.tm_mday = 1;
    date.tm_hour = date.tm_min = date.tm_sec = 0;
    return mktime(&date) == -1; // fault
}
