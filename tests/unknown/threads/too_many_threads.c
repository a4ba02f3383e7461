// expect: unknown(bounded)
// A search that meets the limit on threads proves nothing.
#include <pthread.h>

static void *work(void *unused)
{

    return unused;
}

int main(void)
{
    for (int i = 0; i < 2000; i++) {
        pthread_t worker;
        pthread_create(&worker, NULL, work, NULL);
        pthread_join(worker, NULL);
    }
    return 0;
}
