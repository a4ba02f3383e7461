// expect: false(no-data-race)
// Peterson's lock with its two stores in the wrong order.
#include <pthread.h>
#include <stdatomic.h>

static atomic_int wants[2], turn;
static int inside;

static void work(int me)
{
    turn = 1 - me;
    wants[me] = 1;
    while (wants[1 - me] && turn != me)
        continue;
    inside++;
    wants[me] = 0;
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
    pthread_create(&first, NULL, left, NULL);
    pthread_create(&second, NULL, right, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
