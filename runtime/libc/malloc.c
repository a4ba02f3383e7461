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

/* Under SV-COMP's rules any size can be had. */
static int is_refused(const char *function, size_t size) {
    int may_fail = __cordon_setting(CORDON_ALLOCATION_MAY_FAIL);
    if (may_fail && __cordon_choose(function, CORDON_SIGNED, -1, 0) != 0) {
        return 1;
    }
    if (__cordon_setting(CORDON_SV_COMP_RULES)) {
        return 0;
    }
    if (size > LARGEST_OBJECT) {
        return 1;
    }
    if (!may_fail && !__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        __cordon_note(ALLOCATION_SUCCEEDS);
    }
    return 0;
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

void *__cordon_reallocate(void *block, size_t size) {
    size_t old_size = __cordon_block_size(block);
    void *successor = __cordon_allocate(size, CORDON_HEAP);
    __cordon_copy(successor, block, MINIMUM(old_size, size));
    __cordon_supersede(block, successor);
    return successor;
}

/* The old pointer is stale even if the block stays in place. A size of zero frees, as in glibc. */
void *realloc(void *block, size_t size) {
    if (block == NULL) {
        return allocate("realloc", size, CORDON_HEAP);
    }
    __cordon_block_size(block);
    if (size == 0) {
        __cordon_release(block);
        return NULL;
    }
    return is_refused("realloc", size) ? out_of_memory() : __cordon_reallocate(block, size);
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

void *valloc(size_t size) { return allocate_aligned("valloc", PAGE_BYTES, size); }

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
