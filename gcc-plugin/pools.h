// Recognises the functions of a program's own allocators. Ada's are in ada_pools.h.
#ifndef CORDON_POOLS_H
#define CORDON_POOLS_H

#include "lines.h"

// (pool (size position...) (takes-back position...) (frees position...)), or nothing for a function
// that is no part of a pool. Positions count parameters from 0.
//
//   size        the function has the attributes malloc and alloc_size, and these multiply to the size
//   takes-back  a block that the pool's own code receives, and around which it may keep its records
//   frees       the function is named as the deallocator in an attribute malloc
Item export_pool_role(tree function);

#endif
