/* The table of file descriptors. */
#define _GNU_SOURCE
#include "channel.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/file.h>
#include <unistd.h>

/* The program's own descriptors start at 3, or high up because its parent left many open. */
enum { FIRST_FREE = 3, FIRST_FREE_IN_A_CROWD = 896, DESCRIPTOR_LIMIT = 1024, MOST_OPEN = 128 };

#define STANDARD_FILE(name) \
    {.users = 1, .is_outside = 1, .is_inherited = 1, .is_no_folder = 1, .input = name}

static struct file standard_files[FIRST_FREE] = {
    STANDARD_FILE("stdin"), STANDARD_FILE("stdout"), STANDARD_FILE("stderr")};

/* Each has one user too many, so that it is never released. */
static struct channel standard_channels[FIRST_FREE] = {
    {.users = 2, .flags = O_RDONLY, .file = &standard_files[STDIN_FILENO]},
    {.users = 2, .flags = O_WRONLY, .file = &standard_files[STDOUT_FILENO], .console = 1},
    {.users = 2, .flags = O_WRONLY, .file = &standard_files[STDERR_FILENO], .console = 2},
};

/* A number that has no entry may have been inherited. */
static struct entry {
    struct entry *next;
    int number;
    struct channel *channel; /* null if it is closed */
    int closes_on_exec;
} entries[FIRST_FREE] = {
    {&entries[1], STDIN_FILENO, &standard_channels[STDIN_FILENO], 0},
    {&entries[2], STDOUT_FILENO, &standard_channels[STDOUT_FILENO], 0},
    {NULL, STDERR_FILENO, &standard_channels[STDERR_FILENO], 0},
};

static int is_crowd_decided;
static int is_crowded;

/* Until a number is taken out of turn, the program's descriptors count up from one start. That
 * start can stay symbolic, so that one path stands for both. */
static int are_numbered_in_turn = 1;

static struct entry *entry_of(int number) {
    struct entry *entry = entries;
    while (entry != NULL && entry->number != number) {
        entry = entry->next;
    }
    return entry;
}

static struct entry *add_entry(int number, int is_in_turn) {
    are_numbered_in_turn &= is_in_turn;
    struct entry *entry = __cordon_allocate(sizeof *entry, CORDON_LIBRARY);
    entry->number = number;
    entry->next = entries[STDERR_FILENO].next;
    return entries[STDERR_FILENO].next = entry;
}

static int attach(struct entry *entry, struct channel *channel, int closes_on_exec) {
    channel->users++;
    entry->channel = channel;
    entry->closes_on_exec = closes_on_exec != 0;
    return entry->number;
}

static void detach(struct entry *entry) {
    if (entry->channel != NULL) {
        __cordon_channel_release(entry->channel);
    }
    entry->channel = NULL;
    entry->closes_on_exec = 0;
}

static int is_in_crowd(int number) { return is_crowded && number < FIRST_FREE_IN_A_CROWD; }

static struct entry *decided_entry(int number) {
    struct entry *entry = entry_of(number);
    if (entry == NULL && number >= 0) {
        entry = add_entry(number, 0);
        if (is_in_crowd(number) || RARELY("descriptor is inherited", 0, 1)) {
            struct file *file = __cordon_file_from_input("inherited descriptor", "");
            file->is_inherited = 1;
            attach(entry, __cordon_channel_create(CHANNEL_SEQUENTIAL, file, O_RDWR), 0);
        }
    }
    return entry;
}

static struct entry *open_entry(int number) {
    struct entry *entry = decided_entry(number);
    if (entry == NULL || entry->channel == NULL) {
        __cordon_fail(EBADF);
        return NULL;
    }
    return entry;
}

struct channel *__cordon_channel_of(int descriptor) {
    struct entry *entry = !__cordon_is_symbolic(descriptor) && (unsigned)descriptor < FIRST_FREE &&
                                  entries[descriptor].channel != NULL
                              ? &entries[descriptor]
                              : open_entry(descriptor);
    if (entry == NULL) {
        return NULL;
    }
    if (entry->channel->file->is_measured) {
        __cordon_channel_catch_up(entry->channel);
    }
    return entry->channel;
}

static struct entry *lowest_free(int least) {
    int is_in_turn = is_crowd_decided && are_numbered_in_turn && least <= FIRST_FREE;
    for (int number = least, tried = 0; tried < MOST_OPEN; number++) {
        if (is_in_turn && least + tried == FIRST_FREE) {
            number = SELECT(is_crowded, FIRST_FREE_IN_A_CROWD, FIRST_FREE);
        }
        struct entry *entry = entry_of(number);
        if (entry == NULL && !is_in_turn && is_in_crowd(number)) {
            number = FIRST_FREE_IN_A_CROWD - 1;
        } else if (entry == NULL || entry->channel == NULL) {
            return entry == NULL ? add_entry(number, is_in_turn) : entry;
        } else {
            tried++;
        }
    }
    __cordon_give_up(CORDON_BOUNDED, "more than 128 open files");
}

static void decide_crowd(void) {
    if (!is_crowd_decided) {
        is_crowd_decided = 1;
        is_crowded = RARELY("many descriptors are inherited", 0, 1);
    }
}

int __cordon_descriptor_hidden(struct channel *channel, int closes_on_exec) {
    return channel == NULL ? -1 : attach(lowest_free(0), channel, closes_on_exec);
}

int __cordon_descriptor_for(struct channel *channel, int closes_on_exec) {
    if (channel != NULL) {
        decide_crowd();
    }
    return __cordon_descriptor_hidden(channel, closes_on_exec);
}

int __cordon_descriptor_reveal(int descriptor) {
    if (descriptor < FIRST_FREE || is_crowd_decided) {
        return descriptor;
    }
    decide_crowd();
    struct entry *entry = entry_of(descriptor);
    if (is_crowded && entry != NULL && entry->channel != NULL &&
        !entry->channel->file->is_inherited) {
        descriptor = entry->number = FIRST_FREE_IN_A_CROWD;
    }
    return descriptor;
}

int __cordon_descriptor_close(int descriptor) {
    struct entry *entry = open_entry(descriptor);
    if (entry == NULL) {
        return -1;
    }
    detach(entry);
    return 0;
}

/* The descriptor is closed even if the call reports that earlier output was lost. */
int close(int descriptor) {
    struct channel *channel = __cordon_channel_of(descriptor);
    int can_fail = channel != NULL && channel->kind == CHANNEL_FILE && CAN_WRITE(channel) &&
                   __cordon_channel_is_fallible(channel);
    if (channel == NULL || __cordon_descriptor_close(descriptor) < 0) {
        return -1;
    }
    return can_fail && __cordon_rarely_fails("close", EIO) ? -1 : 0;
}

int IGNORED(close)(int descriptor) {
    if (descriptor >= 0 && entry_of(descriptor) == NULL) {
        add_entry(descriptor, 0);
        __cordon_disturb_errno();
        return 0;
    }
    return __cordon_descriptor_close(descriptor);
}

static int duplicate(const char *function, int descriptor, int least, int closes_on_exec) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || __cordon_rarely_fails(function, EMFILE)) {
        return -1;
    }
    if ((unsigned)least >= DESCRIPTOR_LIMIT) {
        return __cordon_fail(EINVAL);
    }
    decide_crowd();
    return attach(lowest_free(least), channel, closes_on_exec);
}

int dup(int descriptor) { return duplicate("dup", descriptor, 0, 0); }

int dup3(int descriptor, int number, int flags) {
    if (descriptor == number) {
        return __cordon_fail(EINVAL);
    }
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || (unsigned)number >= DESCRIPTOR_LIMIT) {
        return __cordon_fail(EBADF);
    }
    struct entry *entry = entry_of(number);
    entry = entry == NULL ? add_entry(number, 0) : entry;
    detach(entry);
    return attach(entry, channel, flags & O_CLOEXEC);
}

int dup2(int descriptor, int number) {
    if (descriptor == number) {
        return __cordon_channel_of(descriptor) == NULL ? -1 : number;
    }
    return dup3(descriptor, number, 0);
}

/* Another process may hold a lock. */
static int lock_range(int command, struct flock *lock) {
    if (command != F_GETLK) {
        __cordon_observe(lock->l_type);
        return -__cordon_may_fail("fcntl", EAGAIN);
    }
    int other = __cordon_choose("lock owner", CORDON_UNSIGNED, 0, INT32_MAX);
    lock->l_type = SELECT(other == 0, F_UNLCK, F_WRLCK);
    lock->l_pid = other;
    return 0;
}

static int control(struct entry *entry, int command, va_list arguments) {
    struct channel *channel = entry->channel;
    switch (command) {
    case F_GETFD:
        return entry->closes_on_exec ? FD_CLOEXEC : 0;
    case F_SETFD:
        entry->closes_on_exec = va_arg(arguments, int) & FD_CLOEXEC;
        return 0;
    case F_GETFL:
        return channel->flags & (O_ACCMODE | O_APPEND | O_NONBLOCK);
    case F_SETFL:
        channel->flags ^= (channel->flags ^ va_arg(arguments, int)) & (O_APPEND | O_NONBLOCK);
        return 0;
    case F_DUPFD:
    case F_DUPFD_CLOEXEC:
        return duplicate("dup", entry->number, va_arg(arguments, int), command != F_DUPFD);
    case F_GETLK:
    case F_SETLK:
    case F_SETLKW:
        return lock_range(command, va_arg(arguments, struct flock *));
    default:
        __cordon_give_up(CORDON_UNSUPPORTED, "this command of fcntl()");
    }
}

#define DEFINE_FCNTL(name)                                                    \
    int name(int descriptor, int command, ...) {                              \
        struct entry *entry = open_entry(descriptor);                         \
        va_list arguments;                                                    \
        va_start(arguments, command);                                         \
        int result = entry == NULL ? -1 : control(entry, command, arguments); \
        va_end(arguments);                                                    \
        return result;                                                        \
    }

DEFINE_FCNTL(fcntl)
DEFINE_FCNTL(fcntl64)

int flock(int descriptor, int operation UNUSED) {
    return __cordon_channel_of(descriptor) == NULL ? -1 : -__cordon_may_fail("flock", EAGAIN);
}

int lockf(int descriptor, int operation UNUSED, off_t size UNUSED) {
    return __cordon_channel_of(descriptor) == NULL ? -1 : -__cordon_may_fail("lockf", EAGAIN);
}
