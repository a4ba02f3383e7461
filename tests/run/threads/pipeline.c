// expect: native
// boards: powerpc
// Sleeps keep their order, cleanup handlers run, and a pipe hands data over.
#include <pthread.h>
#include <stdlib.h>
#include <stdio.h>
#include <unistd.h>

static int ends[2];

static void say(void *text)
{
    puts(text);
}

static void *slow(void *unused)
{
    usleep(300000);
    if (write(ends[1], "x", 1) == 1) {
        pthread_cleanup_push(say, "outer");
        pthread_cleanup_push(say, "inner");
        pthread_exit("result");
        pthread_cleanup_pop(0);
        pthread_cleanup_pop(0);
    }
    return unused;
}

int main(void)
{
    pthread_t worker;
    char byte;
    void *result;
    if (pipe(ends) != 0 || pthread_create(&worker, NULL, slow, NULL) != 0)
        return 1;
    usleep(1000);
    puts("first");
    if (read(ends[0], &byte, 1) != 1 || pthread_join(worker, &result) != 0)
        return 1;
    printf("%c %s\n", byte, (char *)result);
    return 0;
}
