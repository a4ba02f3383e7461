/* What a process may ask about itself and its machine. */
#define _GNU_SOURCE
#include "model.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

enum { LARGEST_PROCESS_ID = 1 << 22, TICKS_PER_SECOND = 100 };
enum { USUAL_OPEN_FILES = 1024, ACCOUNT_BYTES = 1024 };
enum { MOST_PROCESSORS = 4096, MOST_ENTROPY = 256, PERMISSIONS = 0777 };

/* A function that gives any number of a range, and the same on each call. */
#define DEFINE_FIXED(type, name, low, high)                             \
    type name(void) {                                                   \
        static int is_chosen;                                           \
        static type value;                                              \
        if (!is_chosen) {                                               \
            is_chosen = 1;                                              \
            value = __cordon_choose(#name, CORDON_UNSIGNED, low, high); \
        }                                                               \
        return value;                                                   \
    }

DEFINE_FIXED(pid_t, getpid, 1, LARGEST_PROCESS_ID)
DEFINE_FIXED(pid_t, getppid, 0, LARGEST_PROCESS_ID)
DEFINE_FIXED(pid_t, getpgrp, 0, LARGEST_PROCESS_ID)
DEFINE_FIXED(uid_t, getuid, 0, UINT32_MAX - 1)
DEFINE_FIXED(uid_t, geteuid, 0, UINT32_MAX - 1)
DEFINE_FIXED(gid_t, getgid, 0, UINT32_MAX - 1)
DEFINE_FIXED(gid_t, getegid, 0, UINT32_MAX - 1)

int getpagesize(void) { return PAGE_BYTES; }

long sysconf(int name) {
    switch (name) {
    case _SC_PAGESIZE:
        return PAGE_BYTES;
    case _SC_CLK_TCK:
        return TICKS_PER_SECOND;
    case _SC_HOST_NAME_MAX:
        return HOST_NAME_MAX;
    case _SC_GETPW_R_SIZE_MAX:
    case _SC_GETGR_R_SIZE_MAX:
        return ACCOUNT_BYTES;
    case _SC_NPROCESSORS_ONLN:
    case _SC_NPROCESSORS_CONF:
        return __cordon_choose("sysconf", CORDON_SIGNED, 1, MOST_PROCESSORS);
    case _SC_OPEN_MAX:
    case _SC_PHYS_PAGES:
    case _SC_AVPHYS_PAGES:
        return __cordon_choose("sysconf", CORDON_SIGNED, USUAL_OPEN_FILES, INT32_MAX);
    default:
        __cordon_give_up(CORDON_UNSUPPORTED, "this question to sysconf()");
    }
}

/* The limits are any on each call, and bind nothing. */
#define DEFINE_LIMITS(get, set, type, number)                                            \
    int get(__rlimit_resource_t resource, type *limit) {                                 \
        if ((unsigned)resource >= RLIM_NLIMITS) {                                        \
            return __cordon_fail(EINVAL);                                                \
        }                                                                                \
        limit->rlim_max = ~__cordon_choose("getrlimit", CORDON_UNSIGNED, 0, (number)-1); \
        number current = ~__cordon_choose("getrlimit", CORDON_UNSIGNED, 0, (number)-1);  \
        limit->rlim_cur = MINIMUM(current, limit->rlim_max);                             \
        return 0;                                                                        \
    }                                                                                    \
    int set(__rlimit_resource_t resource UNUSED, const type *limit) {                    \
        __cordon_observe_bytes(limit, sizeof *limit);                                    \
        return -__cordon_may_fail("setrlimit", EPERM);                                   \
    }

DEFINE_LIMITS(getrlimit, setrlimit, struct rlimit, rlim_t)
DEFINE_LIMITS(getrlimit64, setrlimit64, struct rlimit64, rlim64_t)

static char host_name[HOST_NAME_MAX + 1];
static size_t host_name_size;

static void choose_host_name(void) {
    if (!__cordon_is_symbolic(host_name_size) && host_name_size == 0) {
        host_name_size = __cordon_input_text("host name", host_name, sizeof host_name) + 1;
    }
}

/* A name that does not fit is cut, and has no terminator. */
int gethostname(char *name, size_t size) {
    choose_host_name();
    __cordon_copy(name, host_name, MINIMUM(host_name_size, size));
    return host_name_size > size ? __cordon_fail(ENAMETOOLONG) : 0;
}

int uname(struct utsname *result) {
    static struct utsname system = {.sysname = "Linux"};
    static int is_chosen;
    if (!is_chosen) {
        is_chosen = 1;
        choose_host_name();
        __cordon_copy(system.nodename, host_name, sizeof host_name);
        __cordon_input_text("release", system.release, sizeof system.release);
        __cordon_input_text("version", system.version, sizeof system.version);
        __cordon_input_text("machine", system.machine, sizeof system.machine);
    }
    *result = system;
    return 0;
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

/* Only a long request can fall short. */
ssize_t getrandom(void *buffer, size_t size, unsigned flags UNUSED) {
    __cordon_check_access(buffer, size, CORDON_WRITE);
    if (__cordon_rarely_fails("getrandom", EAGAIN)) {
        return -1;
    }
    size -= RARELY("random bytes missing", 0, EXCESS(size, (size_t)MOST_ENTROPY));
    arc4random_buf(buffer, size);
    return size;
}
