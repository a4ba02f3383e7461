// Keeps a trace of operations on constants that overflow, such as `INT_MAX + 1` and `1 << 31`. The
// parser must compute them, since it may need a constant. So a call goes before their statement:
// `__cordon_constant_overflow(fault)`, or `__cordon_conditional_overflow(fault)` if the statement
// may not evaluate the operation.
#ifndef CORDON_CONSTANT_OVERFLOW_H
#define CORDON_CONSTANT_OVERFLOW_H

#include "gcc.h"

// Takes promoted integer operands, and does nothing unless both are constants.
void test_constants(tree_code code, tree left, tree right);

// Tells that the rest of the statement that is being parsed may depend on a condition.
void note_condition();

// Removes the calls that precede a case label or end an enumeration, since nothing evaluates those.
void drop_overflows_of_labels(tree statements);
void drop_overflows_of_enumeration(tree type);

#endif
