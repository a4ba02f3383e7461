/* System.Memory and System.Secondary_Stack. */
#include "model.h"

#include <stdlib.h>

_Noreturn void __gnat_rcheck_SE_Explicit_Raise(const char *file, int line);

static void *or_storage_error(void *block) {
    if (block == NULL) {
        __gnat_rcheck_SE_Explicit_Raise("s-memory.adb", 0);
    }
    return block;
}

/* An empty object still gets an address of its own, but no byte that could be accessed. */
void *__gnat_malloc(size_t size) { return or_storage_error(malloc(size)); }

void *__gnat_realloc(void *block, size_t size) {
    return or_storage_error(realloc(block, size + (size == 0)));
}

void __gnat_free(void *block) { free(block); }

/* Each result on the secondary stack is an object of its own, which ends when it is released. */
static _Thread_local void **results;
static _Thread_local size_t capacity;
static _Thread_local size_t depth;

/* As large as GNAT's Mark_Id. */
struct mark {
    size_t depth;
    size_t unused[2];
};

void *system__secondary_stack__ss_allocate(size_t size) {
    if (depth == capacity) {
        capacity = 2 * capacity + 8;
        void **larger = __cordon_allocate(capacity * sizeof *results, CORDON_LIBRARY);
        __cordon_copy(larger, results, depth * sizeof *results);
        __cordon_end_lifetime(results);
        results = larger;
    }
    return results[depth++] = __cordon_allocate(size, CORDON_SCOPED);
}

struct mark system__secondary_stack__ss_mark(void) { return (struct mark){.depth = depth}; }

void system__secondary_stack__ss_release(const struct mark *mark) {
    while (depth > mark->depth) {
        __cordon_end_lifetime(results[--depth]);
        results[depth] = NULL;
    }
}

void *system__secondary_stack__ss_init(void *stack) { return stack; }
void *system__secondary_stack__ss_free(void) { return NULL; }
