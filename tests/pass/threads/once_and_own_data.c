// expect: true
// Thread-local variables, keys and errno belong to each thread, and a destructor frees its block.
#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <errno.h>

static pthread_once_t once = PTHREAD_ONCE_INIT;
static pthread_key_t key;
static _Thread_local int depth = 3;

static void make_key(void)
{
    pthread_key_create(&key, free);
}

static void *work(void *unused)
{
    pthread_once(&once, make_key);
    pthread_setspecific(key, malloc(4));
    errno = 0;
    assert(++depth == 4);
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, work, NULL);
    pthread_create(&second, NULL, work, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
