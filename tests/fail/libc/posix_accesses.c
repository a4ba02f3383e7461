// expect: false(valid-deref)
// The log reads its name and its arguments, and other calls write where they are told to.
#include <err.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <syslog.h>

size_t strlcpy(char *, const char *, size_t);
size_t strlcat(char *, const char *, size_t);

int main(int argc, char **argv)
{
    char small[4] = "ab";
    char *gone = strdup("name");
    openlog(gone, 0, LOG_USER);
    free(gone);
    struct stat status;
    switch (argc) {
    case 1:
        syslog(LOG_INFO, "started"); // fault
        break;
    case 2:
        warnx("%s", gone); // fault
        break;
    case 3:
        dirname("constant/path"); // fault
        break;
    case 4:
        getrandom(small, 5, 0); // fault
        break;
    case 5:
        strlcat(small, "cdef", 5); // fault
        break;
    case 6:
        if (strlcpy(small, "abcdef", 4) != 6 || strlcat(small, "x", 4) != 4 || small[3]) {
            small[4] = 0;
        }
        break;
    case 7:
        if (stat("data", &status) == 0 && status.st_size < 5) {
            small[status.st_size] = 0; // fault
        }
        break;
    }
    return 0;
}
