// expect: native
// boards: none
// models: LP64 ILP32
// Streams in memory, the environment, locks, signals, generators and dates.
#define _GNU_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void memory_streams(void)
{
    char area[8], *text, *word;
    size_t length;
    FILE *stream = fmemopen(area, sizeof area, "w");
    fprintf(stream, "%d", 1234);
    printf("%d ", fileno(stream));
    printf("%d %s ", fclose(stream), area);
    stream = open_memstream(&text, &length);
    fputs("two words", stream);
    fclose(stream);
    sscanf(text, "%*s %ms", &word);
    printf("%zu %s %s\n", length, text, word);
    free(text);
    free(word);
}

static void environment(void)
{
    static char setting[] = "CORDON_A=1";
    putenv(setting);
    setting[7] = 'B';
    printf("%d %s ", getenv("CORDON_A") == NULL, getenv("CORDON_B"));
    setenv("CORDON_B", "2", 1);
    setting[9] = '3';
    puts(getenv("CORDON_B"));
}

static void locks(void)
{
    for (int kind = PTHREAD_MUTEX_NORMAL; kind <= PTHREAD_MUTEX_ERRORCHECK; kind++) {
        pthread_mutexattr_t attributes;
        pthread_mutex_t lock;
        pthread_mutexattr_init(&attributes);
        pthread_mutexattr_settype(&attributes, kind);
        pthread_mutex_init(&lock, &attributes);
        printf("%d ", pthread_mutex_lock(&lock));
        printf("%d ", pthread_mutex_trylock(&lock));
        printf("%d ", pthread_mutex_destroy(&lock));
        printf("%d ", pthread_mutex_unlock(&lock));
        printf("%d\n", pthread_mutex_unlock(&lock));
    }
}

static void report(int number, siginfo_t *details, void *context)
{
    printf("%s %d %d\n", strsignal(number), details->si_signo, context != NULL);
}

static void signals(void)
{
    struct sigaction action = {.sa_sigaction = report, .sa_flags = SA_SIGINFO};
    sigset_t set, before;
    sigaction(SIGUSR2, &action, NULL);
    sigfillset(&set);
    sigprocmask(SIG_BLOCK, &set, &before);
    raise(SIGUSR2);
    sigpending(&set);
    printf("%d ", sigismember(&set, SIGUSR2));
    sigprocmask(SIG_SETMASK, &before, NULL);
    for (int number = 0; number < 66; number++)
        puts(strsignal(number));
}

int main(void)
{
    memory_streams();
    environment();
    locks();
    signals();
    unsigned state = 5;
    printf("%d ", rand_r(&state));
    srand48(77);
    printf("%ld ", lrand48());
    printf("%f ", drand48());
    printf("%ld\n", mrand48());
    setenv("TZ", "UTC", 1);
    struct tm summer = {.tm_year = 100, .tm_mon = 6, .tm_mday = 1, .tm_isdst = 1};
    printf("%ld ", (long)mktime(&summer));
    printf("%d %d\n", summer.tm_hour, summer.tm_isdst);
    return 0;
}
