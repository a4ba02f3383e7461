/* The handles that a client holds, and when it stops holding one. A part of sequence.c. */
#ifndef CORDON_HANDLE_POOL_H
#define CORDON_HANDLE_POOL_H

#include "sequence.h"

enum {
    MOST_POSITIONS = 32,
    MOST_HANDLES = 12, /* a run forgets an old one that no other depends on */
    MOST_IN_PROOF = 5, /* those that share memory; separate ones are parked */
    MOST_SPARE_REFERENCES = 2
};

struct handle {
    void *reference[16 / sizeof(void *)];
    void *object;
    struct handle *older;
    struct handle *parent;
    int64_t size;
    int64_t serial;
    int kind;
    int traits;
    char spare_references;
    char is_closed;
    char must_live;
    char goes_on;
};

static struct handle *newest;
static struct handle *named[MOST_POSITIONS];
static int positions_used;

static struct handle *at(int position)
{
    return position < 0 ? NULL : named[position];
}

static void use(int position)
{
    if (position >= positions_used) {
        positions_used = position + 1;
    }
}

static int descends(const struct handle *handle, const struct handle *ancestor)
{
    while (handle != NULL && handle != ancestor) {
        handle = handle->parent;
    }
    return handle != NULL;
}

static struct handle *child_of(const struct handle *parent)
{
    struct handle *handle = newest;
    while (handle != NULL && handle->parent != parent) {
        handle = handle->older;
    }
    return handle;
}

static void forget(struct handle *handle);

static void forget_children(const struct handle *handle)
{
    for (struct handle *child; (child = child_of(handle)) != NULL;) {
        forget(child);
    }
}

static void remove_handle(struct handle *handle)
{
    forget_children(handle);
    struct handle **link = &newest;
    while (*link != handle) {
        link = &(*link)->older;
    }
    *link = handle->older;
    for (int position = 0; position < positions_used; position++) {
        if (named[position] == handle) {
            named[position] = NULL;
        }
    }
    __cordon_release(handle);
}

/* The client stops using a handle. What it has not ended is its own leak, not the library's. */
static void forget(struct handle *handle)
{
    __cordon_argument_retain(&handle->object, sizeof handle->object);
    remove_handle(handle);
}

static int is_dead(void **object)
{
    return __cordon_inspect(object, sizeof *object) == CORDON_DANGLING_POINTERS;
}

/* A dangling pointer in a handle that stands alone is the library's own affair. */
static int is_stale(struct handle *handle)
{
    if (handle->must_live) {
        return 0;
    }
    if (!(handle->traits & CORDON_STORAGE)) {
        return is_dead(&handle->object);
    }
    return (handle->parent != NULL || is_dead(&handle->object))
           && __cordon_inspect(handle->object, (size_t)handle->size) == CORDON_DANGLING_POINTERS;
}

static void drop_stale(void)
{
    struct handle *handle = newest;
    while (handle != NULL) {
        if (is_stale(handle)) {
            forget(handle);
            handle = newest;
        } else {
            handle = handle->older;
        }
    }
}

static int count_of_kind(int kind)
{
    int count = 0;
    for (const struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count += handle->kind == kind;
    }
    return count;
}

/* One of many of its kind goes before one of few, and then a dependent before an owner. */
static int dispensability(const struct handle *handle)
{
    return (handle->parent != NULL) + 2 * count_of_kind(handle->kind);
}

static void limit_handles(void)
{
    int count = 0;
    struct handle *oldest_leaf = NULL;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count++;
    }
    if (__cordon_argument_is_proof() && count > MOST_IN_PROOF) {
        __cordon_give_up(CORDON_BOUNDED, "more than 5 handles that share memory");
    }
    for (struct handle *each = newest; count > MOST_HANDLES && each != NULL; each = each->older) {
        int is_wanted = oldest_leaf == NULL || dispensability(each) >= dispensability(oldest_leaf);
        if (is_wanted && child_of(each) == NULL) {
            oldest_leaf = each;
        }
    }
    if (oldest_leaf != NULL) {
        __cordon_argument_cut("a client that holds more than 12 handles");
        forget(oldest_leaf);
    }
}

#endif
