// expect: false(valid-deref)
#include <signal.h>

static volatile sig_atomic_t slot;
static char table[2];

static void on_alarm(int number) { slot = number; }

int main(void)
{
    signal(SIGALRM, on_alarm);
    return slot < 2 ? table[slot] : 0; // fault
}
