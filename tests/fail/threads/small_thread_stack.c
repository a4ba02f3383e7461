// expect: false(no-crash)
// kind: stack-overflow
// A thread has the stack that its attributes ask for.
#include <pthread.h>

static void *work(void *unused)
{
    volatile char line[100000]; // fault
    line[0] = 0;
    return unused;
}

int main(void)
{
    pthread_t worker;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 65536);
    pthread_create(&worker, &attributes, work, NULL);
    return pthread_join(worker, NULL);
}
