// expect: false(valid-deref)
// A thread-local variable ends with its thread.
#include <pthread.h>

static _Thread_local int own;
static int *leaked;

static void *work(void *unused)
{
    leaked = &own;
    return unused;
}

int main(void)
{
    pthread_t worker;
    pthread_create(&worker, NULL, work, NULL);
    pthread_join(worker, NULL);
    return *leaked; // fault
}
