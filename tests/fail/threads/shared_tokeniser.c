// expect: false(no-data-race)
// The state of strtok is shared.
#include <pthread.h>
#include <string.h>

static void *split(void *unused)
{
    char line[] = "a b";
    strtok(line, " "); // fault
    return unused;
}

int main(void)
{
    pthread_t first, second;
    pthread_create(&first, NULL, split, NULL);
    pthread_create(&second, NULL, split, NULL);
    pthread_join(first, NULL);
    pthread_join(second, NULL);
    return 0;
}
