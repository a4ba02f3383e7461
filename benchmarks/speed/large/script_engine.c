// A program of 100,000 lines: Duktape makes a heap, and compiles the input. Needs duktape-dev.
#include "/usr/share/duktape/duktape.c"

#include <malloc.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

// When its value stack moves, Duktape adds the distance to pointers into the freed block, which
// Cordon reports. So large blocks get room to grow in place.
enum { LARGE = 1 << 10, ROOM = 1 << 14 };

static size_t with_room(size_t size)
{
    return size >= LARGE && size < ROOM ? ROOM : size;
}

static void *allocate(void *unused, duk_size_t size)
{
    (void)unused;
    return malloc(with_room(size));
}

static void *resize(void *unused, void *block, duk_size_t size)
{
    (void)unused;
    if (block != NULL && size >= LARGE && size <= malloc_usable_size(block)) {
        return block;
    }
    return realloc(block, with_room(size));
}

static void release(void *unused, void *block)
{
    (void)unused;
    free(block);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    duk_context *context = duk_create_heap(allocate, resize, release, NULL, NULL);
    if (context != NULL) {
        duk_pcompile_lstring(context, 0, (const char *)data, size);
        duk_destroy_heap(context);
    }
    return 0;
}
