// expect: true
#include <signal.h>

static volatile sig_atomic_t slot;
static char table[2];

static void on_alarm(int number) { slot = number; }

int main(void)
{
    sigset_t alarms;
    sigemptyset(&alarms);
    sigaddset(&alarms, SIGALRM);
    signal(SIGALRM, on_alarm);
    sigprocmask(SIG_BLOCK, &alarms, 0);
    return slot < 2 ? table[slot] : 0;
}
