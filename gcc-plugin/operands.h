// Puts a barrier around each operand that the C parser reads, so that no fault is folded away.
//
// The parser folds as it goes, and has no event for plugins. But it asks the target how to promote
// each operand, how to convert each value, and whether each operator is valid. The plugin answers
// in the target's place. Constants get no barrier, so constant expressions stay constant.
#ifndef CORDON_OPERANDS_H
#define CORDON_OPERANDS_H

#include "gcc.h"

void protect_operands();

// Tells that the parser has read a declaration to its end.
void finish_declaration(tree declaration);

#endif
