// Keeps in C the faults that GCC would drop or disguise even at -O0.
#ifndef CORDON_FAULTS_H
#define CORDON_FAULTS_H

#include "gcc.h"

// Makes every call of a function count as a side effect, so that none is folded away.
void forget_purity(tree declaration);

// Rewrites a parsed function before it is gimplified.
void preserve_faults(tree function);

// Whatever its index, GCC would take an element of a constant for zero if that has no initialiser,
// and for the first if there is only one.
void hide_uniform_constant(tree element);

#endif
