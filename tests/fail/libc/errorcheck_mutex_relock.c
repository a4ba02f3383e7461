// expect: false(valid-free)
// An error-checking mutex refuses a second lock, and the branch for that frees twice.
#include <pthread.h>
#include <stdlib.h>

int main(void)
{
    pthread_mutexattr_t kind;
    pthread_mutex_t lock;
    pthread_mutexattr_init(&kind);
    pthread_mutexattr_settype(&kind, PTHREAD_MUTEX_ERRORCHECK);
    pthread_mutex_init(&lock, &kind);
    char *job = malloc(8);
    pthread_mutex_lock(&lock);
    if (pthread_mutex_lock(&lock) != 0)
        free(job);
    free(job); // fault
    return 0;
}
