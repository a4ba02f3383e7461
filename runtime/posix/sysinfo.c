/* What a process may ask about itself and its machine. */
#include "model.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_PROCESS_ID = 1 << 22 };
enum { PAGE_BYTES = 4096, MOST_PROCESSORS = 4096, MOST_ENTROPY = 256, PERMISSIONS = 0777 };

/* A function that gives any number of a range, and the same on each call. */
#define DEFINE_FIXED(type, name, low, high)                                \
    type name(void) {                                                      \
        static int is_chosen;                                              \
        static type value;                                                 \
        if (!is_chosen) {                                                  \
            is_chosen = 1;                                                 \
            value = __cordon_choose(#name, CORDON_UNSIGNED, low, high);    \
        }                                                                  \
        return value;                                                      \
    }

DEFINE_FIXED(pid_t, getpid, 1, LARGEST_PROCESS_ID)
DEFINE_FIXED(uid_t, getuid, 0, UINT32_MAX - 1)
DEFINE_FIXED(uid_t, geteuid, 0, UINT32_MAX - 1)
DEFINE_FIXED(gid_t, getgid, 0, UINT32_MAX - 1)
DEFINE_FIXED(gid_t, getegid, 0, UINT32_MAX - 1)

int getpagesize(void) { return PAGE_BYTES; }

long sysconf(int name) {
    if (name == _SC_PAGESIZE) {
        return PAGE_BYTES;
    }
    if (name == _SC_NPROCESSORS_ONLN || name == _SC_NPROCESSORS_CONF) {
        return __cordon_choose("sysconf", CORDON_SIGNED, 1, MOST_PROCESSORS);
    }
    __cordon_give_up(CORDON_UNSUPPORTED, "sysconf() of anything but the page size or processors");
}

mode_t umask(mode_t mask) {
    static int is_set;
    static mode_t current;
    mode_t previous = is_set ? current : __cordon_choose("umask", CORDON_UNSIGNED, 0, PERMISSIONS);
    is_set = 1;
    current = mask & PERMISSIONS;
    return previous;
}

/* Zeros stand for whatever the input leaves out. */
void arc4random_buf(void *buffer, size_t size) {
    __cordon_fill(buffer, 0, size);
    __cordon_read(__cordon_open_stream("random"), buffer, size, -1);
}

uint32_t arc4random(void) { return __cordon_choose("arc4random", CORDON_UNSIGNED, 0, UINT32_MAX); }

uint32_t arc4random_uniform(uint32_t bound) {
    return __cordon_choose("arc4random", CORDON_UNSIGNED, 0, EXCESS(bound, 1u));
}

int getentropy(void *buffer, size_t size) {
    if (size > MOST_ENTROPY) {
        return __cordon_fail(EIO);
    }
    arc4random_buf(buffer, size);
    return 0;
}

ssize_t getrandom(void *buffer, size_t size, unsigned flags UNUSED) {
    __cordon_note("getrandom() fills its whole buffer.");
    arc4random_buf(buffer, size);
    return size;
}
