// expect: native
// boards: none
// models: LP64 ILP32
// Buffers, duplicates, pipes, mappings and folders that the run makes itself.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

static void buffers(const char *path)
{
    char buffer[256], text[16] = "";
    struct stat status;
    FILE *out = fopen(path, "w+");
    setvbuf(out, buffer, _IOFBF, sizeof buffer);
    fputs("pending", out);
    stat(path, &status);
    printf("%ld %ld ", (long)status.st_size, ftell(out));
    fflush(NULL);
    int in = open(path, O_RDONLY), twin = dup(in);
    printf("%zd ", read(in, text, 3));
    printf("%zd %s ", read(twin, text, 15), text);
    printf("%d ", ftruncate(fileno(out), 4));
    char *bytes = mmap(NULL, 4, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(out), 0);
    bytes[0] = 'b';
    printf("%d ", bytes[100]);
    munmap(bytes, 4);
    printf("%zd %.4s\n", pread(in, text, 15, 0), text);
    close(in);
    close(twin);
    fclose(out);
}

static void pipes(void)
{
    int ends[2], unread;
    char text[16] = "";
    pipe2(ends, O_NONBLOCK);
    printf("%zd ", read(ends[0], text, 1));
    printf("%d ", errno == EAGAIN);
    dprintf(ends[1], "%d lines", 2);
    ioctl(ends[0], FIONREAD, &unread);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(ends[0], &readable);
    printf("%d %d ", unread, select(ends[0] + 1, &readable, NULL, NULL, NULL));
    printf("%ld %d ", (long)lseek(ends[0], 0, SEEK_SET), isatty(ends[0]));
    close(ends[0]);
    signal(SIGPIPE, SIG_IGN);
    printf("%zd ", write(ends[1], "x", 1));
    printf("%d ", errno == EPIPE);
    close(ends[1]);
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
    send(ends[0], "ping", 4, 0);
    printf("%zd %s\n", recv(ends[1], text, sizeof text, 0), text);
}

static void folders(const char *top, const char *file)
{
    char path[64];
    struct dirent **entries;
    sprintf(path, "%s/inner", top);
    printf("%d ", mkdir(path, 0700));
    printf("%d ", mkdir(path, 0700));
    int count = scandir(top, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        printf("%s ", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    printf("%d ", rmdir(top));
    printf("%d ", unlink(path));
    printf("%d ", rmdir(path) | remove(file));
    printf("%d\n", rmdir(top));
}

int main(void)
{
    char top[] = "/tmp/cordon-XXXXXX", file[64];
    sprintf(file, "%s/file", mkdtemp(top));
    buffers(file);
    pipes();
    folders(top, file);
    return 0;
}
