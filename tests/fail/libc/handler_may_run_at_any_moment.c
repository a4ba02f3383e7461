// expect: false(valid-deref)
// The alarm may come between the release and the assignment.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static char *volatile state;

static void report(int number)
{
    if (state != NULL)
        state[0] = number; // fault
}

int main(void)
{
    signal(SIGALRM, report);
    alarm(1);
    state = malloc(1);
    free(state);
    state = NULL;
    return 0;
}
