// expect: false(no-data-race)
// A relaxed flag does not order the data that it announces.
#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>

static int data;
static atomic_int ready;

static void *produce(void *unused)
{
    data = 1;
    atomic_store_explicit(&ready, 1, memory_order_relaxed);
    return unused;
}

static void *consume(void *unused)
{
    while (!atomic_load_explicit(&ready, memory_order_relaxed))
        continue;
    assert(data == 1);
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, produce, NULL);
    pthread_create(&second, NULL, consume, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
