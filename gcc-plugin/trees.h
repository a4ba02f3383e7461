// Describes types, declarations and expressions. Sizes and offsets that are not constant are -1.
#ifndef CORDON_TREES_H
#define CORDON_TREES_H

#include "lines.h"

// C's _Bool is exported as a byte. The machine code loads, tests and extends all eight bits, and
// negates only the lowest.
bool is_c_bool(tree type);

Item export_type(Lines &lines, tree type);
Item export_field(Lines &lines, tree field);

// Any operand: `(code type operand...)` under GCC's name for the code, or a declaration's line.
Item export_expression(Lines &lines, tree expression);

// The same for a value that GIMPLE holds as a code and loose operands.
Item export_operation(Lines &lines, tree_code code, tree type, const std::vector<tree> &operands);

// The value of a tree that is a constant which fits, and else -1.
Item constant_or_unknown(tree value);

// The source name of a declaration or type; empty if it has none.
const char *name_of(tree node);

// What a pointer type points to, without qualifiers; null for any other type.
inline tree pointee_type(tree type) {
    return type && POINTER_TYPE_P(type) ? TYPE_MAIN_VARIANT(TREE_TYPE(type)) : NULL_TREE;
}

// The same for a value or a declaration.
inline tree pointee(tree pointer) { return pointee_type(TREE_TYPE(pointer)); }

#endif
