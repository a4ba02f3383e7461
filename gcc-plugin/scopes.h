// Marks every way out of a block, before GCC flattens the blocks of a function.
#ifndef CORDON_SCOPES_H
#define CORDON_SCOPES_H

#include "gcc.h"

// What ends at a marker. Variables are named by DECL_UID, which outlives garbage collection.
struct ScopeEnd {
    std::vector<unsigned> variables;
    // The pointers through which GCC reaches objects of variable size.
    std::vector<unsigned> dynamic_objects;
    expanded_location closing_brace;
};

// The pass that inserts the markers. It must run before the pass "lower".
opt_pass *make_scope_pass();

// What the statement ends, or null if it is no marker.
const ScopeEnd *scope_ended_by(const gimple *statement);

#endif
