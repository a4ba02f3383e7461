/* Mapped memory. A mapping is an object of whole pages, which starts as zeros or as a copy of its
 * file. One that is never unmapped is no leak. */
#define _GNU_SOURCE
#include "channel.h"

#include <errno.h>
#include <sys/mman.h>

#ifdef MAP_32BIT
#define LOW_ADDRESSES MAP_32BIT
#else
#define LOW_ADDRESSES 0
#endif

#define WHOLE_PAGES(size) (((size) + PAGE_BYTES - 1) & -(size_t)PAGE_BYTES)

static struct mapping {
    struct mapping *next;
    char *start;
    size_t size;
    int is_anonymous;
    struct file *shared; /* the file that gets what is written, or null */
    size_t offset;
} *mappings;

static void *fail(int code) {
    __cordon_fail(code);
    return MAP_FAILED;
}

/* On x86, whatever can be written or executed can be read. */
static enum cordon_protection protection_of(int protection) {
    return protection & PROT_WRITE   ? CORDON_READ_WRITE
           : protection == PROT_NONE ? CORDON_NO_ACCESS
                                     : CORDON_READ_ONLY;
}

static int is_page_start(const void *address) { return (uintptr_t)address % PAGE_BYTES == 0; }

static struct mapping *add_mapping(size_t size, size_t backed) {
    struct mapping *mapping = __cordon_allocate(sizeof *mapping, CORDON_LIBRARY);
    mapping->start = __cordon_allocate_pages(backed);
    mapping->size = size;
    mapping->next = mappings;
    return mappings = mapping;
}

static int is_refused(size_t size) {
    int may_fail = __cordon_setting(CORDON_ALLOCATION_MAY_FAIL);
    if (size > LARGEST_OBJECT - PAGE_BYTES || (may_fail && __cordon_may_fail("mmap", ENOMEM))) {
        return 1;
    }
    if (!may_fail && !__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_note(ALLOCATION_SUCCEEDS);
    }
    return 0;
}

static void *map_zeros(size_t size, int protection) {
    struct mapping *mapping = add_mapping(size, size);
    mapping->is_anonymous = 1;
    __cordon_protect(mapping->start, SIZE_MAX, protection_of(protection));
    return mapping->start;
}

/* A page wholly beyond the end of the file raises SIGBUS, so the object ends before it. */
static void *map_file(size_t size, int protection, int is_shared, int descriptor, size_t offset) {
    struct channel *channel = __cordon_channel_of(descriptor);
    if (channel == NULL || __cordon_rarely_fails("mmap of a file", ENODEV)) {
        return MAP_FAILED;
    }
    int writes_file = is_shared && (protection & PROT_WRITE);
    if (!CAN_READ(channel) || (writes_file && !CAN_WRITE(channel))) {
        return fail(EACCES);
    }
    struct file *file = channel->file;
    if (!__cordon_file_is_seekable(file)) {
        if (file->type != DT_CHR) {
            return fail(ENODEV);
        }
        char *registers = map_zeros(size, PROT_WRITE);
        __cordon_read(__cordon_open_stream("device"), registers, size, NO_DELIMITER);
        __cordon_protect(registers, SIZE_MAX, protection_of(protection));
        return registers;
    }
    if (is_shared && CAN_WRITE(channel) && !writes_file) {
        __cordon_note("No file is written while it is mapped for reading.");
    }
    __cordon_file_measure(file);
    size_t count = MINIMUM(size, EXCESS(file->size, offset));
    struct mapping *mapping = add_mapping(size, WHOLE_PAGES(count));
    __cordon_copy(mapping->start, file->bytes + offset, count);
    __cordon_protect(mapping->start, SIZE_MAX, protection_of(protection));
    if (writes_file) {
        mapping->shared = file;
        mapping->offset = offset;
        file->users++;
        file->shared_mappings++;
    }
    return mapping->start;
}

void *mmap64(void *wanted UNUSED, size_t size, int protection, int flags, int descriptor,
             off64_t offset) {
    if (flags & (MAP_FIXED | MAP_FIXED_NOREPLACE | MAP_GROWSDOWN | LOW_ADDRESSES | MAP_HUGETLB)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "mmap() with a demand on the address");
    }
    if (size == 0 || (uint64_t)offset > PTRDIFF_MAX || (offset & (PAGE_BYTES - 1)) != 0 ||
        !(flags & (MAP_PRIVATE | MAP_SHARED))) {
        return fail(EINVAL);
    }
    if (is_refused(size)) {
        return fail(ENOMEM);
    }
    return flags & MAP_ANONYMOUS
               ? map_zeros(WHOLE_PAGES(size), protection)
               : map_file(WHOLE_PAGES(size), protection, flags & MAP_SHARED, descriptor, offset);
}

void *mmap(void *wanted, size_t size, int protection, int flags, int descriptor, off_t offset) {
    return mmap64(wanted, size, protection, flags, descriptor, offset);
}

static struct mapping **link_to_mapping(const void *start) {
    struct mapping **link = &mappings;
    while (*link != NULL && (*link)->start != start) {
        link = &(*link)->next;
    }
    return link;
}

static void unmap(struct mapping **link) {
    struct mapping *mapping = *link;
    struct file *file = mapping->shared;
    if (file != NULL) {
        file->shared_mappings--;
        __cordon_protect(mapping->start, SIZE_MAX, CORDON_READ_WRITE);
        __cordon_file_write(file, MINIMUM(mapping->offset, file->size), mapping->start,
                            MINIMUM(mapping->size, EXCESS(file->size, mapping->offset)));
        __cordon_file_release(file);
    }
    *link = mapping->next;
    __cordon_end_lifetime(mapping->start);
    __cordon_end_lifetime(mapping);
}

int munmap(void *start, size_t size) {
    if (size == 0 || start == MAP_FAILED || !is_page_start(start)) {
        return __cordon_fail(EINVAL);
    }
    struct mapping **link = link_to_mapping(start);
    if (*link != NULL && WHOLE_PAGES(size) == (*link)->size) {
        unmap(link);
    } else if (start != NULL && !__cordon_protect(start, WHOLE_PAGES(size), CORDON_NO_ACCESS)) {
        __cordon_give_up(CORDON_UNSUPPORTED, "munmap() of what is not within one mapping");
    }
    return 0;
}

int mprotect(void *start, size_t size, int protection) {
    if (!is_page_start(start)) {
        return __cordon_fail(EINVAL);
    }
    if (size == 0) {
        return 0;
    }
    struct mapping *mapping = *link_to_mapping(start);
    if (mapping != NULL && !mapping->is_anonymous && __cordon_may_fail("mprotect", EACCES)) {
        return -1;
    }
    int is_whole = mapping != NULL && WHOLE_PAGES(size) == mapping->size;
    if (!__cordon_protect(start, is_whole ? SIZE_MAX : WHOLE_PAGES(size),
                          protection_of(protection))) {
        __cordon_give_up(CORDON_UNSUPPORTED, "mprotect() of what is not within one object");
    }
    return 0;
}

/* A mapping that may move always does, so that every stale pointer shows. */
void *mremap(void *start, size_t size, size_t new_size, int flags, ...) {
    struct mapping *mapping = *link_to_mapping(start);
    if (mapping == NULL || !mapping->is_anonymous || WHOLE_PAGES(size) != mapping->size ||
        flags != MREMAP_MAYMOVE) {
        __cordon_give_up(CORDON_UNSUPPORTED, "this use of mremap()");
    }
    if (new_size == 0 || is_refused(new_size)) {
        return fail(new_size == 0 ? EINVAL : ENOMEM);
    }
    char *moved = map_zeros(WHOLE_PAGES(new_size), PROT_WRITE);
    __cordon_copy(moved, start, MINIMUM(mapping->size, WHOLE_PAGES(new_size)));
    unmap(link_to_mapping(start));
    return moved;
}

static int advise(const char *function, const void *start) {
    return is_page_start(start) ? -__cordon_rarely_fails(function, ENOMEM) : __cordon_fail(EINVAL);
}

int madvise(void *start, size_t size UNUSED, int advice) {
    if (advice == MADV_DONTNEED || advice == MADV_FREE || advice == MADV_REMOVE) {
        __cordon_give_up(CORDON_UNSUPPORTED, "madvise() that discards pages");
    }
    return advise("madvise", start);
}

int msync(void *start, size_t size UNUSED, int flags UNUSED) { return advise("msync", start); }

int mlock(const void *start UNUSED, size_t size UNUSED) {
    return -__cordon_may_fail("mlock", EPERM);
}

int munlock(const void *start UNUSED, size_t size UNUSED) { return 0; }
