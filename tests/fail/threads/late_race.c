// expect: false(no-data-race)
// property: no-data-race
// A race that begins after many turns, which no invariant may hide.
#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned turns;
static int flag;

static void *count(void *unused)
{
    for (;;) {
        pthread_mutex_lock(&lock);
        unsigned now = ++turns;
        pthread_mutex_unlock(&lock);
        if (now > 500)
            flag = 1;
    }
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, count, NULL);
    pthread_create(&second, NULL, count, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
