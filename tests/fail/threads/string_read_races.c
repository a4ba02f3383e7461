// expect: false(no-data-race)
// The library reads a string while another thread ends it early.
#include <pthread.h>
#include <string.h>

static char text[16] = "some words";
static size_t length;

static void *measure(void *unused)
{
    length = strlen(text);
    return unused;
}

static void *cut(void *unused)
{
    text[7] = 0;
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, measure, NULL);
    pthread_create(&second, NULL, cut, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
