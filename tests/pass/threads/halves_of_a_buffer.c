// expect: true
// Neighbouring bytes are different memory locations, also for the library.
#include <pthread.h>
#include <string.h>

static char text[200];

static void *left(void *unused)
{
    memset(text, 1, 99);
    return unused;
}

static void *right(void *unused)
{
    strcpy(text + 99, "right");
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
