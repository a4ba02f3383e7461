// expect: false(no-crash)
// kind: deadlock
// The second lock waits for ever.
#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

int main(void)
{
    pthread_mutex_lock(&lock);
    return pthread_mutex_lock(&lock); // fault
}
