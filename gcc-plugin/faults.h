// Keeps in C the faults that GCC would drop or disguise even at -O0.
#ifndef CORDON_FAULTS_H
#define CORDON_FAULTS_H

#include "gcc.h"

// Makes every call of a function count as a side effect, so that none is folded away.
void forget_purity(tree declaration);

// Rewrites a parsed function before it is gimplified.
void preserve_faults(tree function);

#endif
