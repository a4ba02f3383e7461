#include "barriers.h"

tree opaque(tree value) {
    tree type = TYPE_MAIN_VARIANT(TREE_TYPE(value));
    tree result = build4(TARGET_EXPR, type, create_tmp_var_raw(type), value, NULL_TREE, NULL_TREE);
    TREE_SIDE_EFFECTS(result) = 1;
    SET_EXPR_LOCATION(result, EXPR_LOCATION(value));
    return result;
}

// GCC gives the flags "private" and "protected" no meaning on a TARGET_EXPR.
tree barrier(tree value) {
    tree result = opaque(value);
    TREE_TYPE(result) = TREE_TYPE(value);
    TREE_PRIVATE(result) = 1;
    return result;
}

bool is_barrier(tree node) { return node && TREE_CODE(node) == TARGET_EXPR && TREE_PRIVATE(node); }

void compute_aside(tree barrier, const std::function<tree(tree value)> &computation) {
    tree value = opaque(TARGET_EXPR_INITIAL(barrier));
    TARGET_EXPR_INITIAL(barrier) =
        build2(COMPOUND_EXPR, TREE_TYPE(barrier), opaque(computation(value)), value);
}

bool is_negated(tree barrier) { return TREE_PROTECTED(barrier); }

void set_negated(tree barrier, bool negated) { TREE_PROTECTED(barrier) = negated; }
