// expect: unknown(unsupported)
// The second lock waits for ever.
#include <pthread.h>

int main(void)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    return pthread_mutex_lock(&lock);
}
