/* Edge coverage from GCC's -fsanitize-coverage=trace-pc, which works for Ada as for C. */
#ifndef CORDON_EDGES_H
#define CORDON_EDGES_H

#include <stdint.h>

enum { EDGE_BITS = 16, EDGE_COUNT = 1 << EDGE_BITS };

static uint32_t previous_block;

/* The counter of the edge from the last block to the one at this address. */
static inline uint32_t edge_to(const void *address)
{
    uint32_t block = (uint32_t)(uintptr_t)address * 2654435761u >> (32 - EDGE_BITS);
    uint32_t edge = block ^ previous_block;
    previous_block = block >> 1;
    return edge;
}

#endif
