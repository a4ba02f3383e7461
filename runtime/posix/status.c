/* What the system knows about a file beside its bytes. */
#define _GNU_SOURCE
#include "channel.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>
#include <utime.h>

enum { USUAL_BLOCK_BYTES = 4096, SECTOR_BYTES = 512, MODE_BITS = 07777 };
enum { LAST_NANOSECOND = 999999999 };

/* Each is chosen when the program first asks about the file. */
struct attributes {
    mode_t permissions;
    uid_t owner;
    gid_t group;
    uint32_t device;
    uint32_t inode;
    uint32_t links;
    int block_bytes;
    char *link_target;
    size_t link_length;
};

static struct attributes *attributes_of(struct file *file) {
    static uint32_t files;
    if (file->attributes == NULL) {
        struct attributes *made = __cordon_allocate(sizeof *made, CORDON_LIBRARY);
        made->permissions = (S_IRUSR | S_IWUSR) ^ RARELY("st_mode", 0, MODE_BITS);
        made->owner = RARELY("st_uid", 0, UINT32_MAX - 1);
        made->group = RARELY("st_gid", 0, UINT32_MAX - 1);
        made->device = RARELY("st_dev", 0, UINT32_MAX);
        made->inode = ++files ^ RARELY("st_ino", 0, UINT32_MAX);
        made->links = 1 + RARELY("further links", 0, UINT16_MAX);
        made->block_bytes = USUAL_BLOCK_BYTES + SECTOR_BYTES * RARELY("st_blksize", -7, 1 << 15);
        file->attributes = made;
    }
    return file->attributes;
}

static struct timespec any_time(const char *label) {
    return (struct timespec){RARELY(label, 0, INT32_MAX), RARELY("tv_nsec", 0, LAST_NANOSECOND)};
}

static int is_link(struct file *file) {
    if (file->is_link == UNDECIDED) {
        file->is_link = NO;
        if (RARELY("path is a symbolic link", 0, 1)) {
            struct attributes *attributes = attributes_of(file);
            char *target = attributes->link_target = __cordon_allocate(PATH_MAX, CORDON_LIBRARY);
            attributes->link_length = 1 + __cordon_input_text("link", target + 1, PATH_MAX - 1);
            target[0] = __cordon_choose("link", CORDON_UNSIGNED, 1, UCHAR_MAX);
            file->is_link = YES;
        }
    }
    return file->is_link == YES;
}

static int64_t size_of(struct file *file) {
    int type = __cordon_file_type(file);
    if (type == DT_REG) {
        return __cordon_file_measure(file);
    }
    return SELECT(type == DT_DIR, RARELY("size of a folder", 0, INT32_MAX) ^ USUAL_BLOCK_BYTES, 0);
}

enum following { FOLLOW_LINK, STOP_AT_LINK };

static int describe(struct file *file, enum following following, struct stat64 *status) {
    if (file == NULL) {
        return -1;
    }
    int shows_link = following == STOP_AT_LINK && is_link(file);
    int64_t size = shows_link ? (int64_t)file->attributes->link_length : size_of(file);
    const struct attributes *attributes = attributes_of(file);
    *status = (struct stat64){
        .st_dev = attributes->device,
        .st_ino = attributes->inode,
        .st_mode = DTTOIF(shows_link ? DT_LNK : file->type) | attributes->permissions,
        .st_nlink = attributes->links,
        .st_uid = attributes->owner,
        .st_gid = attributes->group,
        .st_rdev = RARELY("st_rdev", 0, UINT32_MAX),
        .st_size = size,
        .st_blksize = attributes->block_bytes,
        .st_blocks = ((uint64_t)size + SECTOR_BYTES - 1) / SECTOR_BYTES ^
                     RARELY("st_blocks", 0, INT32_MAX),
        .st_atim = any_time("st_atime"),
        .st_mtim = any_time("st_mtime"),
        .st_ctim = any_time("st_ctime"),
    };
    return 0;
}

static int describe_plainly(struct file *file, enum following following, struct stat *status) {
    struct stat64 large;
    if (describe(file, following, &large) < 0) {
        return -1;
    }
    *status = (struct stat){
        .st_dev = large.st_dev, .st_ino = large.st_ino, .st_mode = large.st_mode,
        .st_nlink = large.st_nlink, .st_uid = large.st_uid, .st_gid = large.st_gid,
        .st_rdev = large.st_rdev, .st_size = large.st_size, .st_blksize = large.st_blksize,
        .st_blocks = large.st_blocks, .st_atim = large.st_atim, .st_mtim = large.st_mtim,
        .st_ctim = large.st_ctim,
    };
    return 0;
}

static struct file *file_of(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    return channel == NULL ? NULL : channel->file;
}

static struct file *file_below(int folder, const char *path, int flags) {
    if ((flags & AT_EMPTY_PATH) && *path == '\0') {
        return file_of(folder);
    }
    path = __cordon_path_at(folder, path);
    return path == NULL ? NULL : __cordon_file_find("stat", path);
}

/* An open file may lie on a disk or a server that fails. */
static struct file *reachable_file_of(int descriptor) {
    struct file *file = file_of(descriptor);
    return file == NULL || __cordon_rarely_fails("fstat", EIO) ? NULL : file;
}

#define DEFINE_STATUS(suffix, fill)                                                             \
    int fstat##suffix(int descriptor, struct stat##suffix *status) {                            \
        return fill(reachable_file_of(descriptor), FOLLOW_LINK, status);                        \
    }                                                                                           \
    int stat##suffix(const char *path, struct stat##suffix *status) {                           \
        return fill(__cordon_file_find("stat", path), FOLLOW_LINK, status);                     \
    }                                                                                           \
    int lstat##suffix(const char *path, struct stat##suffix *status) {                          \
        return fill(__cordon_file_find("stat", path), STOP_AT_LINK, status);                    \
    }                                                                                           \
    int fstatat##suffix(int folder, const char *path, struct stat##suffix *status, int flags) { \
        return fill(file_below(folder, path, flags),                                            \
                    flags & AT_SYMLINK_NOFOLLOW ? STOP_AT_LINK : FOLLOW_LINK, status);          \
    }

DEFINE_STATUS(, describe_plainly)
DEFINE_STATUS(64, describe)

/* The target gets no terminator. */
ssize_t readlink(const char *path, char *target, size_t size) {
    __cordon_check_access(target, size, CORDON_WRITE);
    if (__cordon_path_fails("readlink", path)) {
        return -1;
    }
    struct file *file = __cordon_file_named(path);
    if (file == NULL) {
        file = __cordon_is_symbolic_text(path) ? __cordon_file_from_input("file", "")
                                               : __cordon_file_from_input("file:", path);
        file->path = __cordon_join(path, "");
        __cordon_file_list(file);
    }
    if (size == 0 || !is_link(file)) {
        return __cordon_fail(EINVAL);
    }
    size_t count = MINIMUM(size, file->attributes->link_length);
    __cordon_copy(target, file->attributes->link_target, count);
    return count;
}

ssize_t readlinkat(int folder, const char *path, char *target, size_t size) {
    path = __cordon_path_at(folder, path);
    return path == NULL ? -1 : readlink(path, target, size);
}

int access(const char *path, int mode UNUSED) {
    return __cordon_path_fails("access", path) ? -1 : 0;
}

int faccessat(int folder, const char *path, int mode, int flags UNUSED) {
    path = __cordon_path_at(folder, path);
    return path == NULL ? -1 : access(path, mode);
}

static struct file *changeable_file_of(const char *function, int descriptor) {
    struct file *file = file_of(descriptor);
    return file == NULL || __cordon_rarely_fails(function, EPERM) ? NULL : file;
}

static int change_mode(struct file *file, mode_t mode) {
    if (file == NULL) {
        return -1;
    }
    attributes_of(file)->permissions = mode & MODE_BITS;
    return 0;
}

static int change_owner(struct file *file, uid_t owner, gid_t group) {
    if (file == NULL) {
        return -1;
    }
    struct attributes *attributes = attributes_of(file);
    attributes->owner = SELECT(owner == (uid_t)-1, attributes->owner, owner);
    attributes->group = SELECT(group == (gid_t)-1, attributes->group, group);
    return 0;
}

int chmod(const char *path, mode_t mode) {
    return change_mode(__cordon_file_find("chmod", path), mode);
}

int fchmod(int descriptor, mode_t mode) {
    return change_mode(changeable_file_of("fchmod", descriptor), mode);
}

int chown(const char *path, uid_t owner, gid_t group) {
    return change_owner(__cordon_file_find("chown", path), owner, group);
}

int fchown(int descriptor, uid_t owner, gid_t group) {
    return change_owner(changeable_file_of("fchown", descriptor), owner, group);
}

/* A file's times are any on each look, so setting them only reads the argument. */
static int set_times(const char *path, const void *times, size_t size) {
    __cordon_observe_bytes(times, times == NULL ? 0 : size);
    return __cordon_path_fails("utime", path) ? -1 : 0;
}

int utime(const char *path, const struct utimbuf *times) {
    return set_times(path, times, sizeof *times);
}

int utimes(const char *path, const struct timeval times[2]) {
    return set_times(path, times, 2 * sizeof *times);
}
