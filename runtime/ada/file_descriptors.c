/* The files of GNAT.OS_Lib. Text and binary files do not differ, so the mode is not passed on. */
#include "model.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int open_for_writing(const char *path, int flags) {
    return open(path, O_WRONLY | O_CREAT | flags, 0666);
}

int __gnat_open(const char *path, int flags) { return open(path, flags, 0666); }
int __gnat_open_read(const char *path) { return open(path, O_RDONLY); }
int __gnat_open_rw(const char *path) { return open(path, O_RDWR); }
int __gnat_open_create(const char *path) { return open_for_writing(path, O_TRUNC); }
int __gnat_open_append(const char *path) { return open_for_writing(path, O_APPEND); }
int __gnat_open_new(const char *path) { return open_for_writing(path, O_EXCL); }
int __gnat_create_output_file(const char *path) { return open_for_writing(path, O_TRUNC); }
int __gnat_create_output_file_new(const char *path) { return open_for_writing(path, O_EXCL); }
int __gnat_open_new_temp(char *path) { return mkstemp(strcpy(path, "GNAT-XXXXXX")); }

long __gnat_lseek(int descriptor, long offset, int origin) {
    return lseek(descriptor, offset, origin);
}

int __gnat_dup(int descriptor) { return dup(descriptor); }
int __gnat_dup2(int descriptor, int copy) { return dup2(descriptor, copy); }
int __gnat_pipe(int ends[2]) { return pipe(ends); }
int __gnat_rename(const char *from, const char *to) { return rename(from, to); }

int __gnat_set_close_on_exec(int descriptor, int closes) {
    return fcntl(descriptor, F_SETFD, closes ? FD_CLOEXEC : 0);
}
