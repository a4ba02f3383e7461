// expect: false(unreach-call)
// property: unreach-call
// Races are not checked here, and an increment is lost between its read and its write.
#include <pthread.h>

void reach_error(void);
static int count;

static void *add(void *unused)
{
    count++;
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, add, NULL);
    pthread_create(&second, NULL, add, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    if (count != 2)
        reach_error(); // fault
    return 0;
}
