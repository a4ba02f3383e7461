// expect: false(valid-deref)
// abort() raises SIGABRT, and the handler prints a freed string.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *stage;

static void report(int number)
{
    write(STDERR_FILENO, stage, 4); // fault
}

int main(void)
{
    signal(SIGABRT, report);
    stage = strdup("load");
    free(stage);
    abort();
}
