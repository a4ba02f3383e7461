// expect: false(no-data-race)
// property: no-data-race
// Two elements are the same for one input.
#include <pthread.h>

unsigned __VERIFIER_nondet_uint(void);
static int table[100];

static void *fixed(void *unused)
{
    table[73] = 1;
    return unused;
}

static void *any(void *unused)
{
    table[__VERIFIER_nondet_uint() % 100] = 2;
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, fixed, NULL);
    pthread_create(&second, NULL, any, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
