// expect: native
// boards: powerpc
// models: LP64 ILP32
// Paths, descriptor flags, positioned transfers, thread-specific data and messages.
#include <err.h>
#include <fcntl.h>
#include <libgen.h>
#include <libintl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

// Every path of up to five slashes and letters.
static void paths(void)
{
    for (unsigned pattern = 1; pattern < 64; pattern++) {
        char path[8] = "", first[8], second[8];
        for (unsigned rest = pattern, at = 0; rest > 1; rest /= 2) {
            path[at++] = rest % 2 ? '/' : 'a';
        }
        char *folder = dirname(strcpy(first, path));
        printf("'%s' %s %s\n", path, folder, basename(strcpy(second, path)));
    }
}

static void descriptors(void)
{
    FILE *file = tmpfile();
    int descriptor = fileno(file);
    struct iovec parts[] = {{"abc", 3}, {"defg", 4}};
    char text[8] = "";
    printf("%zd ", writev(descriptor, parts, 2));
    printf("%zd ", pwrite(descriptor, "XY", 2, 1));
    printf("%zd %s ", pread(descriptor, text, 7, 2), text);
    printf("%ld ", (long)lseek(descriptor, 0, SEEK_CUR));
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_APPEND);
    printf("%d ", fcntl(descriptor, F_GETFD));
    printf("%o ", fcntl(descriptor, F_GETFL) & (O_ACCMODE | O_APPEND));
    printf("%d\n", fcntl(99, F_GETFD));
    fclose(file);
}

static void threads(void)
{
    pthread_key_t key;
    pthread_rwlock_t lock;
    pthread_cond_t condition;
    pthread_key_create(&key, free);
    printf("%d ", pthread_getspecific(key) == NULL);
    pthread_setspecific(key, malloc(1));
    free(pthread_getspecific(key));
    printf("%d ", pthread_key_delete(key));
    printf("%d ", pthread_setspecific(key, NULL));
    printf("%d ", pthread_rwlock_init(&lock, NULL) || pthread_rwlock_rdlock(&lock));
    printf("%d\n", pthread_cond_init(&condition, NULL) || pthread_cond_broadcast(&condition));
}

int main(void)
{
    paths();
    descriptors();
    threads();
    sigset_t set;
    sigfillset(&set);
    sigdelset(&set, SIGINT);
    printf("%d %d\n", sigismember(&set, SIGINT), sigismember(&set, SIGTERM));
    char noise[300];
    umask(07027);
    printf("%o %d %ld ", umask(0), getuid() == getuid(), sysconf(_SC_PAGESIZE));
    printf("%d %zd\n", getentropy(noise, sizeof noise), getrandom(noise, 16, 0));
    printf("%s %s\n", gettext("one"), ngettext("file", "files", 2));
    warnx("%d", 1);
    errx(7, "%s", "done");
}
