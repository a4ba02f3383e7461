// expect: false(valid-deref)
// property: valid-memsafety
// The overrun needs a thousand turns, and no invariant may hide it.
#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned used;
static long total;
static char slots[1000];

static void *fill(void *unused)
{
    for (;;) {
        pthread_mutex_lock(&lock);
        if (used <= sizeof slots)
            slots[used++] = 1; // fault
        total++;
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

static void *drain(void *unused)
{
    for (;;) {
        pthread_mutex_lock(&lock);
        if (used > 0)
            used--;
        pthread_mutex_unlock(&lock);
    }
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, fill, NULL);
    pthread_create(&second, NULL, drain, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
