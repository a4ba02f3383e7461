// expect: false(valid-deref)
// kind: use-after-free
// A blocked signal is delivered when it is let through, after the block is gone.
#include <signal.h>
#include <stdlib.h>

static char *state;

static void report(int number) { state[0] = number; } // fault

int main(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGUSR1);
    state = malloc(1);
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGUSR1, report);
    raise(SIGUSR1);
    free(state);
    return sigprocmask(SIG_UNBLOCK, &set, NULL);
}
