/* Allocation (C17 7.22.3). */
#include "model.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

enum { NATURAL_ALIGNMENT = 16, LARGEST_ALIGNMENT = 1 << 21 };

static void *out_of_memory(void) {
    __cordon_fail(ENOMEM);
    return NULL;
}

/* A check assumes that any size can be had; a real run refuses those that glibc always does. */
static int is_refused(const char *function, size_t size) {
    if (__cordon_setting(CORDON_ALLOCATION_MAY_FAIL) &&
        __cordon_choose(function, CORDON_SIGNED, -1, 0) != 0) {
        return 1;
    }
    return __cordon_setting(CORDON_OUTPUT_IS_REAL) && size > PTRDIFF_MAX;
}

static void *allocate(const char *function, size_t size, enum cordon_storage storage) {
    if (is_refused(function, size)) {
        return out_of_memory();
    }
    return __cordon_allocate(size, storage);
}

static int product_overflows(size_t count, size_t size) {
    return size != 0 && count > SIZE_MAX / size;
}

void *malloc(size_t size) { return allocate("malloc", size, CORDON_HEAP); }

void *calloc(size_t count, size_t size) {
    if (product_overflows(count, size)) {
        return out_of_memory();
    }
    return allocate("calloc", count * size, CORDON_HEAP_ZEROED);
}

void free(void *block) { __cordon_release(block); }

/* The block always moves, so that every stale pointer shows. A size of zero frees, as in glibc. */
void *realloc(void *block, size_t size) {
    if (block == NULL) {
        return allocate("realloc", size, CORDON_HEAP);
    }
    size_t old_size = __cordon_block_size(block);
    if (size == 0) {
        __cordon_release(block);
        return NULL;
    }
    void *moved = allocate("realloc", size, CORDON_HEAP);
    if (moved != NULL) {
        __cordon_copy(moved, block, MINIMUM(old_size, size));
        __cordon_release(block);
    }
    return moved;
}

void *reallocarray(void *block, size_t count, size_t size) {
    return product_overflows(count, size) ? out_of_memory() : realloc(block, count * size);
}

static void *allocate_aligned(const char *function, size_t alignment, size_t size) {
    int power = NATURAL_ALIGNMENT;
    for (; (size_t)power < alignment; power *= 2) {
        if (power == LARGEST_ALIGNMENT) {
            __cordon_give_up(CORDON_UNSUPPORTED, "a heap block aligned to more than 2 MiB");
        }
    }
    if (is_refused(function, size)) {
        return out_of_memory();
    }
    return __cordon_allocate_aligned(size, power);
}

void *aligned_alloc(size_t alignment, size_t size) {
    return allocate_aligned("aligned_alloc", alignment, size);
}

void *memalign(size_t alignment, size_t size) {
    return allocate_aligned("memalign", alignment, size);
}

int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)) != 0) {
        return EINVAL;
    }
    void *block = allocate_aligned("posix_memalign", alignment, size);
    if (block == NULL) {
        return ENOMEM;
    }
    *result = block;
    return 0;
}

size_t malloc_usable_size(void *block) { return block == NULL ? 0 : __cordon_block_size(block); }
