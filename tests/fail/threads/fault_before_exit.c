// expect: false(valid-deref)
// A thread that nobody joins may run before the program ends.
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
    return pthread_create(&worker, NULL, work, NULL);
}
