/* Takes separate handles out of the state of a proof. A part of sequence.c. */
#ifndef CORDON_HANDLE_PARKING_H
#define CORDON_HANDLE_PARKING_H

#include "handle_pool.h"

static struct handle *parking;

static uint64_t bit_of(int kind)
{
    return (uint64_t)1 << kind % 64;
}

/* Moves a handle and all that depend on it from the pool to `parking`. */
static uint64_t set_aside(const struct handle *root)
{
    uint64_t kinds = 0;
    struct handle **end = &parking;
    for (struct handle **link = &newest; *link != NULL;) {
        struct handle *handle = *link;
        if (descends(handle, root)) {
            kinds |= bit_of(handle->kind);
            *link = handle->older;
            handle->older = NULL;
            *end = handle;
            end = &handle->older;
        } else {
            link = &handle->older;
        }
    }
    return kinds;
}

static void put_back(struct handle *handles)
{
    struct handle *last = handles;
    while (last->older != NULL) {
        last = last->older;
    }
    last->older = newest;
    newest = handles;
}

static struct handle *last_root(void)
{
    struct handle *root = NULL;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        if (handle->parent == NULL) {
            root = handle;
        }
    }
    return root;
}

static int count_roots(void)
{
    int count = 0;
    for (struct handle *handle = newest; handle != NULL; handle = handle->older) {
        count += handle->parent == NULL;
    }
    return count;
}

static void restore_unparked(void)
{
    if (parking != NULL) {
        put_back(parking);
        parking = NULL;
    }
}

/* No variable here may hold a handle, or that would count as shared. */
static void park_separate_handles(void)
{
    for (int left = count_roots(); left > 0; left--) {
        __cordon_park(&parking, set_aside(last_root()));
        restore_unparked();
    }
}

#endif
