// expect: true
// Threads that share nothing have one schedule.
#include <assert.h>
#include <pthread.h>

enum { THREADS = 40 };
static int sums[THREADS];

static void *add(void *sum)
{
    for (int i = 0; i < 10; i++)
        *(int *)sum += i;
    return NULL;
}

int main(void)
{
    pthread_t workers[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&workers[i], NULL, add, &sums[i]);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i], NULL);
        assert(sums[i] == 45);
    }
    return 0;
}
