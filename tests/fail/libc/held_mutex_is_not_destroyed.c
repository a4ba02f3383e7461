// expect: false(valid-free)
// kind: double-free
// A mutex that is held refuses trylock and destroy.
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

int main(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    char *job = malloc(8);
    pthread_mutex_lock(&lock);
    if (pthread_mutex_trylock(&lock) == EBUSY && pthread_mutex_destroy(&lock) == EBUSY)
        free(job);
    free(job); // fault
    return 0;
}
