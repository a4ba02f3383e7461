/* The interfaces through which an allocator tells AddressSanitizer and Valgrind what is in use. */
#include "model.h"

/* The numbers of Valgrind's client requests. */
enum {
    MALLOCLIKE_BLOCK = 0x1301,
    FREELIKE_BLOCK = 0x1302,
    MEMPOOL_ALLOC = 0x1305,
    MEMPOOL_FREE = 0x1306,
    MEMPOOL_TRIM = 0x1307,
    MEMPOOL_CHANGE = 0x1309,
    RESIZEINPLACE_BLOCK = 0x130b,
    MAKE_MEM_NOACCESS = 0x4d430000,
    MAKE_MEM_UNDEFINED,
    MAKE_MEM_DEFINED
};

/* A block that Valgrind has been told of, since a request that frees one gives no size. */
struct announced {
    struct announced *next;
    char *start;
    size_t size;
};

static struct announced *announced_blocks;

void __asan_poison_memory_region(const volatile void *start, size_t size) {
    __cordon_poison((const void *)start, size, 1);
}

void __asan_unpoison_memory_region(const volatile void *start, size_t size) {
    __cordon_poison((const void *)start, size, 0);
}

static void announce(char *start, size_t size, size_t red_zone) {
    if (!start) {
        return;
    }
    struct announced *block = __cordon_allocate(sizeof *block, CORDON_LIBRARY);
    *block = (struct announced){announced_blocks, start, size};
    announced_blocks = block;
    __cordon_poison(start - red_zone, red_zone, 1);
    __cordon_poison(start + size, red_zone, 1);
    __cordon_poison(start, size, 0);
}

static void withdraw(char *start) {
    for (struct announced **link = &announced_blocks; *link; link = &(*link)->next) {
        struct announced *block = *link;
        if (block->start == start) {
            __cordon_poison(start, block->size, 1);
            *link = block->next;
            __cordon_end_lifetime(block);
            return;
        }
    }
}

/* Every request gives the answer of a native run. */
unsigned long __cordon_client_request(unsigned long unanswered, unsigned request,
                                      unsigned long first, unsigned long second,
                                      unsigned long third) {
    switch (request) {
    case MAKE_MEM_NOACCESS:
    case MAKE_MEM_UNDEFINED:
    case MAKE_MEM_DEFINED:
        __cordon_poison((char *)first, second, request == MAKE_MEM_NOACCESS);
        break;
    case MALLOCLIKE_BLOCK:
        announce((char *)first, second, third);
        break;
    case FREELIKE_BLOCK:
        withdraw((char *)first);
        break;
    case RESIZEINPLACE_BLOCK:
        withdraw((char *)first);
        announce((char *)first, third, 0);
        break;
    case MEMPOOL_ALLOC:
        announce((char *)second, third, 0);
        break;
    case MEMPOOL_FREE:
        withdraw((char *)second);
        break;
    case MEMPOOL_TRIM:
    case MEMPOOL_CHANGE:
        __cordon_give_up(CORDON_UNSUPPORTED, "trimming or moving the blocks of a Valgrind pool");
    default:
        break;
    }
    return unanswered;
}
