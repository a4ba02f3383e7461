// expect: false(valid-deref)
// A thread that spins on its own data does not starve the other.
#include <pthread.h>

static int *missing;

static void *work(void *unused)
{
    *missing = 1; // fault
    return unused;
}

int main(void)
{
    pthread_t worker;
    pthread_create(&worker, NULL, work, NULL);
    for (int turn = 0;; turn = (turn + 1) % 5)
        continue;
}
