/* Two threads count without a lock. */
#include <pthread.h>

static int hits;

static void *count(void *unused)
{
    /* Each thread reads the counter and then writes it,
     * so the other can come in between,
     * and one hit is lost.
     */
    hits++;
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
