// Expressions that GCC's folder can neither look through nor drop.
#ifndef CORDON_BARRIERS_H
#define CORDON_BARRIERS_H

#include "gcc.h"

// The same value, computed into a temporary.
tree opaque(tree value);

// As `opaque`, but only while the function is parsed. Afterwards `refold` removes each barrier that
// protects nothing.
tree barrier(tree value);
bool is_barrier(tree node);

// Has the barrier also compute something from its value, for the faults that this may have.
void compute_aside(tree barrier, const std::function<tree(tree value)> &computation);

// Whether the program negates the barrier's value. The parser drops the sign in `if (-x)`.
bool is_negated(tree barrier);
void set_negated(tree barrier, bool negated);

#endif
