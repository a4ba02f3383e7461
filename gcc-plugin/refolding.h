// Removes the barriers that the parser left, and folds as GCC would have, wherever that neither
// drops nor adds a step that can go wrong. Most code is thus as short as without the barriers.
#ifndef CORDON_REFOLDING_H
#define CORDON_REFOLDING_H

#include "gcc.h"

void refold(tree *body);

// Whether the operator at the top of the expression can trap, overflow or shift too far.
bool is_fallible_operation(tree node);

#endif
