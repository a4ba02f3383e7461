/* Those primitives of cordon.h that drivers and the __VERIFIER_ functions use. */
#include "native.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint64_t __cordon_native_within(uint64_t value, uint64_t low, uint64_t high)
{
    uint64_t count = high - low + 1;
    return count == 0 ? value : low + (value - low) % count;
}

/* Library objects are kept on a list, so that no detector takes them for lost. */
static void *keep(void *object)
{
    static struct kept {
        struct kept *next;
        void *object;
    } *objects;
    struct kept *kept = malloc(sizeof *kept);
    *kept = (struct kept){objects, object};
    objects = kept;
    return object;
}

void *__cordon_allocate(size_t size, enum cordon_storage storage)
{
    void *object = storage == CORDON_HEAP ? malloc(size) : calloc(size, 1);
    if (object == NULL) {
        __cordon_give_up(CORDON_BOUNDED, "an argument that does not fit into memory");
    }
    return storage == CORDON_LIBRARY ? keep(object) : object;
}

void __cordon_copy(void *target, const void *source, size_t size)
{
    if (size != 0) {
        memmove(target, source, size);
    }
}

/* The access itself follows, and is left to the detector. */
void __cordon_check_access(const void *start, size_t size, enum cordon_access access)
{
    (void)start;
    (void)size;
    (void)access;
}

uint64_t __cordon_select(int condition, uint64_t if_true, uint64_t if_false)
{
    return condition ? if_true : if_false;
}

void __cordon_assume(int condition)
{
    if (!condition) {
        __cordon_native_discard();
    }
}

/* A driver reads each stream once, as soon as it has opened it. */
static struct cordon_stream last_opened;

int __cordon_open_stream(const char *name)
{
    last_opened = __cordon_native_stream(name);
    return 0;
}

size_t __cordon_read(int stream, void *buffer, size_t size, int delimiter)
{
    (void)stream;
    (void)delimiter;
    size_t count = size < last_opened.length ? size : last_opened.length;
    __cordon_copy(buffer, last_opened.bytes, count);
    return count;
}

void *__cordon_input_object(const char *name, enum cordon_content content, size_t *length)
{
    struct cordon_stream stream = __cordon_native_stream(name);
    size_t size = content == CORDON_TEXT ? strnlen(stream.bytes, stream.length) : stream.length;
    void *object = __cordon_allocate(size + (content == CORDON_TEXT), CORDON_LIBRARY);
    __cordon_copy(object, stream.bytes, size);
    if (length != NULL) {
        *length = size;
    }
    return object;
}

uint64_t __cordon_setting(enum cordon_setting setting)
{
    return setting == CORDON_MAX_LENGTH ? __cordon_max_length : 0;
}

void __cordon_note(const char *assumption)
{
    (void)assumption;
}

void __cordon_observe_result(uint64_t value)
{
    (void)value;
}

void __cordon_enter(void)
{
}

const char *const *__cordon_preconditions;

void __cordon_release(void *block)
{
    free(block);
}


void __cordon_fill(void *target, unsigned char value, size_t size)
{
    memset(target, value, size);
}

__attribute__((weak)) size_t __asan_get_free_stack(void *address, void **trace, size_t size,
                                                   int *thread);

/* A replay repeats the answers of Cordon's machine. A fuzzer has only the sanitizer to ask. */
enum cordon_pointers __cordon_inspect(const void *start, size_t size)
{
    enum cordon_pointers saved = __cordon_choose("inspected by the driver", CORDON_RARE, 0, 2);
    int is_freed = __asan_get_free_stack != NULL && size == sizeof(void *)
                   && __asan_get_free_stack(*(void *const *)start, (void *[1]){0}, 1, &(int){0});
    return is_freed ? CORDON_DANGLING_POINTERS : saved;
}

int __cordon_is_symbolic(uint64_t value)
{
    (void)value;
    return 0;
}

_Noreturn void __cordon_crash(enum cordon_crash kind, const char *message, const void *origin)
{
    (void)kind;
    (void)origin;
    fprintf(stderr, "\ncordon: failed: %s\n", message);
    abort();
}

/* The rest matters only on Cordon's own machine. */

#pragma GCC diagnostic ignored "-Wunused-parameter"

void __cordon_end_lifetime(void *object) {}
void __cordon_begin_call(int64_t selector) {}
void __cordon_end_call(void *roots) {}
void __cordon_between_calls(void) {}
void __cordon_ada_assertion_raised(void) {}
void __cordon_record(const char *label, int64_t value) {}
void __cordon_park(void *holder, uint64_t kinds) {}
void __cordon_observe_bytes(const void *start, size_t size) {}
void *__cordon_recall(uint64_t kinds) { return NULL; }
int __cordon_splits(void) { return 0; }
