// expect: true
// Each round of a barrier orders all that came before it.
#include <assert.h>
#include <pthread.h>

static pthread_barrier_t barrier;
static int cells[2];

static void work(int me)
{
    for (int round = 1; round <= 2; round++) {
        cells[me] = round;
        pthread_barrier_wait(&barrier);
        assert(cells[1 - me] == round);
        pthread_barrier_wait(&barrier);
    }
}

static void *left(void *unused)
{
    work(0);
    return unused;
}

static void *right(void *unused)
{
    work(1);
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_barrier_init(&barrier, NULL, 2);
    pthread_create(&first, NULL, left, NULL);
    pthread_create(&second, NULL, right, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
