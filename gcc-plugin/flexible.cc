#include "flexible.h"

#include "trees.h"

// By TYPE_UID, since the garbage collector may reuse the address of a type.
static std::set<unsigned> fixed_size_structs;

static tree last_member(tree type) {
    return TREE_CODE(type) == RECORD_TYPE && TYPE_FIELDS(type) ? tree_last(TYPE_FIELDS(type))
                                                               : NULL_TREE;
}

// Something follows the type in memory, and so follows its last member too.
static void note_fixed_size(tree type) {
    type = TYPE_MAIN_VARIANT(strip_array_types(type));
    if (tree last = last_member(type)) {
        fixed_size_structs.insert(TYPE_UID(type));
        note_fixed_size(TREE_TYPE(last));
    }
}

void note_members(tree type) {
    for (tree field = TREE_CODE(type) == RECORD_TYPE ? TYPE_FIELDS(type) : NULL_TREE; field;
         field = DECL_CHAIN(field)) {
        if (DECL_CHAIN(field) || TREE_CODE(TREE_TYPE(field)) == ARRAY_TYPE) {
            note_fixed_size(TREE_TYPE(field));
        }
    }
}

// Whether the statement steps from one struct to another of its type, as `p + i` does.
static bool steps_over_structs(gimple *statement) {
    return statement && is_gimple_assign(statement)
           && gimple_assign_rhs_code(statement) == POINTER_PLUS_EXPR
           && pointee(gimple_assign_lhs(statement)) == pointee(gimple_assign_rhs1(statement));
}

// `p + 1` alone proves nothing, since that is also how the data behind a header is found.
static tree note_indexing(tree *operand, int *, void *) {
    tree node = *operand;
    if (TREE_CODE(node) == ARRAY_REF) {
        note_fixed_size(TREE_TYPE(node));
    } else if (TREE_CODE(node) == MEM_REF) {
        tree pointer = TREE_OPERAND(node, 0);
        bool has_moved =
            !integer_zerop(TREE_OPERAND(node, 1))
            || (TREE_CODE(pointer) == SSA_NAME && steps_over_structs(SSA_NAME_DEF_STMT(pointer)));
        if (has_moved && pointee(pointer) == TYPE_MAIN_VARIANT(TREE_TYPE(node))) {
            note_fixed_size(TREE_TYPE(node));
        }
    }
    return NULL_TREE;
}

// A pointer to a further struct is kept in a variable, or passed on as one.
static void note_stepping(gimple *statement) {
    if (steps_over_structs(statement) && DECL_P(gimple_assign_lhs(statement))) {
        note_fixed_size(pointee(gimple_assign_lhs(statement)));
    }
    auto *call = dyn_cast<gcall *>(statement);
    tree parameter = call && gimple_call_fntype(call) ? TYPE_ARG_TYPES(gimple_call_fntype(call))
                                                      : NULL_TREE;
    for (unsigned i = 0; parameter && i < gimple_call_num_args(call);
         i++, parameter = TREE_CHAIN(parameter)) {
        tree argument = gimple_call_arg(call, i);
        if (TREE_CODE(argument) == SSA_NAME && steps_over_structs(SSA_NAME_DEF_STMT(argument))
            && POINTER_TYPE_P(TREE_VALUE(parameter))
            && TYPE_MAIN_VARIANT(TREE_TYPE(TREE_VALUE(parameter))) == pointee(argument)) {
            note_fixed_size(pointee(argument));
        }
    }
}

void note_indexed_structs() {
    cgraph_node *node;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node) {
        function *code = DECL_STRUCT_FUNCTION(node->decl);
        if (compiling_ada() || !code || !code->cfg) {
            continue;
        }
        basic_block block;
        FOR_EACH_BB_FN(block, code) {
            for (gimple_stmt_iterator i = gsi_start_bb(block); !gsi_end_p(i); gsi_next(&i)) {
                walk_stmt_info info{};
                walk_gimple_op(gsi_stmt(i), note_indexing, &info);
                note_stepping(gsi_stmt(i));
            }
        }
    }
}

bool may_be_flexible(tree field) {
    tree owner = DECL_CONTEXT(field);
    return !compiling_ada() && owner && field == last_member(owner)
           && TREE_CODE(TREE_TYPE(field)) == ARRAY_TYPE
           && fixed_size_structs.count(TYPE_UID(TYPE_MAIN_VARIANT(owner))) == 0;
}
