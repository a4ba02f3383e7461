/* What GNAT.OS_Lib and Ada.Directories ask and change about a file beside its bytes. */
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

enum { NO_DESCRIPTOR = -1, NO_TIME = -1 };

/* System.File_Attributes keeps room for this, which holds the answer of one stat(). */
struct file_attributes {
    bool is_known;
    int error;
    mode_t mode; /* zero if there is no such file */
    int64_t length;
    int64_t modified;
};

static const struct file_attributes *looked_up(int descriptor, const char *path,
                                               struct file_attributes *attributes) {
    if (attributes->is_known) {
        return attributes;
    }
    struct stat status;
    *attributes = (struct file_attributes){.is_known = true, .modified = NO_TIME};
    if ((descriptor == NO_DESCRIPTOR ? stat(path, &status) : fstat(descriptor, &status)) < 0) {
        attributes->error = SELECT(errno == ENOENT, 0, errno);
    } else {
        attributes->mode = status.st_mode;
        attributes->length = SELECT(S_ISREG(status.st_mode), status.st_size, 0);
        attributes->modified = status.st_mtime;
    }
    return attributes;
}

#define OF_PATH(path) looked_up(NO_DESCRIPTOR, path, &(struct file_attributes){0})
#define OF_DESCRIPTOR(descriptor) looked_up(descriptor, "", &(struct file_attributes){0})

void __gnat_reset_attributes(struct file_attributes *attributes) {
    *attributes = (struct file_attributes){.error = EINVAL};
}

int __gnat_error_attributes(const struct file_attributes *attributes) { return attributes->error; }

int __gnat_file_exists_attr(const char *path, struct file_attributes *attributes) {
    return looked_up(NO_DESCRIPTOR, path, attributes)->mode != 0;
}

int __gnat_is_regular_file_attr(const char *path, struct file_attributes *attributes) {
    return S_ISREG(looked_up(NO_DESCRIPTOR, path, attributes)->mode);
}

int __gnat_is_directory_attr(const char *path, struct file_attributes *attributes) {
    return S_ISDIR(looked_up(NO_DESCRIPTOR, path, attributes)->mode);
}

int64_t __gnat_file_length_attr(int descriptor, const char *path,
                                struct file_attributes *attributes) {
    return looked_up(descriptor, path, attributes)->length;
}

int __gnat_is_regular_file(const char *path) { return S_ISREG(OF_PATH(path)->mode); }
int __gnat_is_directory(const char *path) { return S_ISDIR(OF_PATH(path)->mode); }
int __gnat_is_readable_file(const char *path) { return (OF_PATH(path)->mode & S_IRUSR) != 0; }
int __gnat_is_writable_file(const char *path) { return (OF_PATH(path)->mode & S_IWUSR) != 0; }

int __gnat_is_executable_file(const char *path) {
    return (OF_PATH(path)->mode & (S_IFMT | S_IXUSR)) == (S_IFREG | S_IXUSR);
}

int __gnat_is_read_accessible_file(const char *path) { return access(path, R_OK) == 0; }
int __gnat_is_write_accessible_file(const char *path) { return access(path, W_OK) == 0; }

int __gnat_is_symbolic_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

int __gnat_readlink(const char *path, char *target, size_t size) {
    return readlink(path, target, size);
}

int64_t __gnat_named_file_length(const char *path) { return OF_PATH(path)->length; }
int64_t __gnat_file_length(int descriptor) { return OF_DESCRIPTOR(descriptor)->length; }
long __gnat_file_length_long(int descriptor) { return OF_DESCRIPTOR(descriptor)->length; }
int64_t __gnat_file_time_name(const char *path) { return OF_PATH(path)->modified; }
int64_t __gnat_file_time_fd(int descriptor) { return OF_DESCRIPTOR(descriptor)->modified; }

/* An Ada.Calendar.Time, which counts nanoseconds from the year 2150. Ada.Directories learns from a
 * null path which time stands for a failure. */
long long __gnat_file_time(const char *path) {
    const long long seconds_to_2150 = 5680281600;
    struct stat status;
    if (path == NULL || stat(path, &status) < 0) {
        return LLONG_MIN;
    }
    return (status.st_mtime - seconds_to_2150) * 1000000000 + status.st_mtim.tv_nsec;
}

void __gnat_set_file_time_name(const char *path, time_t modified) {
    utime(path, &(struct utimbuf){.actime = modified, .modtime = modified});
}

static void change_permissions(const char *path, mode_t added, mode_t removed) {
    struct stat status;
    if (stat(path, &status) == 0) {
        chmod(path, (status.st_mode | added) & ~removed);
    }
}

void __gnat_set_readable(const char *path) { change_permissions(path, S_IRUSR, 0); }
void __gnat_set_non_readable(const char *path) { change_permissions(path, 0, S_IRUSR); }
void __gnat_set_writable(const char *path) { change_permissions(path, S_IWUSR, 0); }
void __gnat_set_non_writable(const char *path) { change_permissions(path, 0, S_IWUSR); }

/* The bits of `users` stand for the owner, the group and the others, from the lowest. */
void __gnat_set_executable(const char *path, int users) {
    change_permissions(
        path, (users & 1) * S_IXUSR | (users >> 1 & 1) * S_IXGRP | (users >> 2 & 1) * S_IXOTH, 0);
}

enum copied { TIMES, TIMES_AND_PERMISSIONS, PERMISSIONS };

int __gnat_copy_attribs(const char *source, const char *target, enum copied copied) {
    struct stat status;
    if (stat(source, &status) < 0) {
        return -1;
    }
    struct utimbuf times = {.actime = status.st_atime, .modtime = status.st_mtime};
    if (copied != PERMISSIONS && utime(target, &times) < 0) {
        return -1;
    }
    return copied == TIMES ? 0 : chmod(target, status.st_mode);
}
