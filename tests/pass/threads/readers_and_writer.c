// expect: true
// A writer excludes readers.
#include <assert.h>
#include <pthread.h>

static pthread_rwlock_t lock = PTHREAD_RWLOCK_INITIALIZER;
static int low, high = 1;

static void *look(void *unused)
{
    pthread_rwlock_rdlock(&lock);
    assert(low < high);
    pthread_rwlock_unlock(&lock);
    return unused;
}

static void *move(void *unused)
{
    pthread_rwlock_wrlock(&lock);
    low++;
    high++;
    pthread_rwlock_unlock(&lock);
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, look, NULL);
    pthread_create(&second, NULL, move, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
