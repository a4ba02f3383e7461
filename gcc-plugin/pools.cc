#include "pools.h"

#include "ada_pools.h"
#include "trees.h"

static tree attribute(const char *name, tree function) {
    tree own = lookup_attribute(name, DECL_ATTRIBUTES(function));
    return own ? own : lookup_attribute(name, TYPE_ATTRIBUTES(TREE_TYPE(function)));
}

static bool is_allocator(tree function) {
    return attribute("alloc_size", function) && POINTER_TYPE_P(TREE_TYPE(TREE_TYPE(function)))
           && (DECL_IS_MALLOC(function) || attribute("malloc", function));
}

// Adds the variables that a function uses, itself or through callees that are no allocators.
static void add_variables(cgraph_node *function, std::set<symtab_node *> &variables,
                          std::set<cgraph_node *> &visited) {
    if (!visited.insert(function).second) {
        return;
    }
    ipa_ref *reference;
    for (unsigned i = 0; function->iterate_reference(i, reference); i++) {
        tree referred = reference->referred->decl;
        if (VAR_P(referred) && !TREE_READONLY(referred)) {
            variables.insert(reference->referred);
        }
    }
    for (cgraph_edge *call = function->callees; call; call = call->next_callee) {
        if (!is_allocator(call->callee->decl)) {
            add_variables(call->callee, variables, visited);
        }
    }
}

static std::set<symtab_node *> variables_of(cgraph_node *function) {
    std::set<symtab_node *> variables;
    std::set<cgraph_node *> visited;
    add_variables(function, variables, visited);
    return variables;
}

// Where the allocators that this unit defines keep their records: in variables, or in the structs
// that they are handed.
struct PoolState {
    bool has_allocator = false;
    std::set<symtab_node *> variables;
    std::set<tree> handles;

    PoolState() {
        cgraph_node *function;
        FOR_EACH_DEFINED_FUNCTION(function) {
            if (is_allocator(function->decl)) {
                add(function);
            }
        }
    }

    void add(cgraph_node *allocator) {
        has_allocator = true;
        variables.merge(variables_of(allocator));
        for (tree each = DECL_ARGUMENTS(allocator->decl); each; each = DECL_CHAIN(each)) {
            if (pointee(each) && RECORD_OR_UNION_TYPE_P(pointee(each))) {
                handles.insert(pointee(each));
            }
        }
    }

    bool is_used_by(tree function) const {
        for (tree each = DECL_ARGUMENTS(function); each; each = DECL_CHAIN(each)) {
            if (handles.count(pointee(each))) {
                return true;
            }
        }
        for (symtab_node *variable : variables_of(cgraph_node::get(function))) {
            if (variables.count(variable)) {
                return true;
            }
        }
        return false;
    }
};

// An allocator that wraps another one keeps no variable, only a header before each block.
static bool steps_back_from(tree function, tree parameter) {
    std::set<tree> copies{parameter};
    basic_block block;
    FOR_EACH_BB_FN(block, DECL_STRUCT_FUNCTION(function)) {
        for (gimple_stmt_iterator i = gsi_start_bb(block); !gsi_end_p(i); gsi_next(&i)) {
            auto *assignment = dyn_cast<gassign *>(gsi_stmt(i));
            if (!assignment) {
                continue;
            }
            tree source = gimple_assign_rhs1(assignment);
            tree offset = gimple_assign_rhs2(assignment);
            if (TREE_CODE(source) == MEM_REF) {
                offset = TREE_OPERAND(source, 1);
                source = TREE_OPERAND(source, 0);
            }
            if (copies.count(source) && !offset) {
                copies.insert(gimple_assign_lhs(assignment));
            } else if (copies.count(source) && TREE_CODE(offset) == INTEGER_CST
                       && tree_int_cst_sign_bit(offset)) {
                return true;
            }
        }
    }
    return false;
}

// The attribute names the allocator, and then the position of the pointer if that is not the first.
static std::set<long> freed_positions(tree function) {
    std::set<long> positions;
    for (tree each = lookup_attribute("*dealloc", DECL_ATTRIBUTES(function)); each;
         each = lookup_attribute("*dealloc", TREE_CHAIN(each))) {
        tree position = TREE_VALUE(each) ? TREE_CHAIN(TREE_VALUE(each)) : NULL_TREE;
        positions.insert(position ? tree_to_shwi(TREE_VALUE(position)) - 1 : 0);
    }
    return positions;
}

Item export_pool_role(tree function) {
    if (compiling_ada()) {
        return export_ada_pool_role(function);
    }
    static const PoolState state;
    std::set<long> freed = freed_positions(function);
    if (!state.has_allocator && freed.empty()) {
        return NOTHING;
    }
    List size("size"), takes_back("takes-back"), frees("frees");
    for (tree each = is_allocator(function) ? TREE_VALUE(attribute("alloc_size", function))
                                            : NULL_TREE;
         each; each = TREE_CHAIN(each)) {
        size << number(tree_to_shwi(TREE_VALUE(each)) - 1);
    }
    long position = 0;
    for (tree each = DECL_ARGUMENTS(function); each; each = DECL_CHAIN(each), position++) {
        // A function that resizes a block may fail, and then the block lives on.
        if (freed.count(position) && !attribute("alloc_size", function)) {
            frees << number(position);
        } else if (pointee(each) && VOID_TYPE_P(pointee(each))
                   && (state.is_used_by(function) || steps_back_from(function, each))) {
            takes_back << number(position);
        }
    }
    return List("pool") << size << takes_back << frees;
}
