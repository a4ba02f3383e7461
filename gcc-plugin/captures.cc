#include "captures.h"

// Whether the end of a variable can be noticed: through a pointer to it, or as a leak. GCC already
// reaches one of variable size through a pointer.
static bool needs_own_lifetime(tree local) {
    return VAR_P(local) && !is_global_var(local) && !DECL_ARTIFICIAL(local)
           && !DECL_HAS_VALUE_EXPR_P(local) && !DECL_HARD_REGISTER(local)
           && int_size_in_bytes(TREE_TYPE(local)) > 0
           && (TREE_ADDRESSABLE(local) || !compiling_ada());
}

// Rewrites the uses that nested functions make of the variables of one block.
class BlockCaptures {
public:
    explicit BlockCaptures(tree block) : block(block) {}

    void rewrite() {
        for (tree local = BIND_EXPR_VARS(block); local; local = DECL_CHAIN(local)) {
            if (needs_own_lifetime(local)) {
                pointers[local] = NULL_TREE;
            }
        }
        walk_tree_without_duplicates(&block, find_functions, this);
        if (!captured.empty()) {
            BIND_EXPR_BODY(block) = after_setting_pointers(BIND_EXPR_BODY(block));
            // No Ada code jumps into a block, and its tasks would race with these stores.
            if (!compiling_ada()) {
                walk_tree_without_duplicates(&BIND_EXPR_BODY(block), set_pointers_at_labels, this);
            }
            for (tree variable : captured) {
                BIND_EXPR_VARS(block) = chainon(BIND_EXPR_VARS(block), pointers[variable]);
            }
        }
    }

private:
    tree block;
    std::unordered_map<tree, tree> pointers;
    std::vector<tree> captured;

    static void each_function(tree node, const std::function<void(tree)> &action) {
        for (tree local = TREE_CODE(node) == BIND_EXPR ? BIND_EXPR_VARS(node) : NULL_TREE; local;
             local = DECL_CHAIN(local)) {
            if (TREE_CODE(local) == FUNCTION_DECL && DECL_SAVED_TREE(local)
                && decl_function_context(local)) {
                action(local);
            }
        }
    }

    static tree find_functions(tree *place, int *, void *data) {
        each_function(*place, [data](tree nested) { redirect_in(nested, data); });
        return NULL_TREE;
    }

    static void redirect_in(tree function, void *data) {
        walk_tree(&DECL_SAVED_TREE(function), redirect, data, nullptr);
    }

    static tree redirect(tree *place, int *walk_subtrees, void *data) {
        auto *captures = static_cast<BlockCaptures *>(data);
        if (captures->pointers.count(*place)) {
            tree variable = *place;
            *place = build1(INDIRECT_REF, TREE_TYPE(variable), captures->pointer_to(variable));
            TREE_THIS_VOLATILE(*place) = TREE_SIDE_EFFECTS(*place) = TREE_THIS_VOLATILE(variable);
            *walk_subtrees = 0;
            return NULL_TREE;
        }
        return find_functions(place, walk_subtrees, data);
    }

    tree pointer_to(tree variable) {
        tree &pointer = pointers[variable];
        if (!pointer) {
            pointer = create_tmp_var_raw(build_pointer_type(TREE_TYPE(variable)));
            DECL_CONTEXT(pointer) = DECL_CONTEXT(variable);
            TREE_ADDRESSABLE(variable) = 1;
            captured.push_back(variable);
        }
        return pointer;
    }

    void append_setting_pointers(tree *statements) {
        for (tree variable : captured) {
            tree pointer = pointers[variable];
            append_to_statement_list(
                build2(MODIFY_EXPR, TREE_TYPE(pointer), pointer, build_fold_addr_expr(variable)),
                statements);
        }
    }

    tree after_setting_pointers(tree body) {
        tree statements = NULL_TREE;
        append_setting_pointers(&statements);
        append_to_statement_list_force(body, &statements);
        return statements;
    }

    // A jump into the block passes its start by.
    static tree set_pointers_at_labels(tree *place, int *walk_subtrees, void *data) {
        if (TREE_CODE(*place) == LABEL_EXPR || TREE_CODE(*place) == CASE_LABEL_EXPR) {
            tree statements = NULL_TREE;
            append_to_statement_list_force(*place, &statements);
            static_cast<BlockCaptures *>(data)->append_setting_pointers(&statements);
            *place = statements;
            *walk_subtrees = 0;
        }
        return NULL_TREE;
    }
};

void capture_by_address(tree function) {
    nested_function_info *nesting = nested_function_info::get(cgraph_node::get_create(function));
    if (!nesting || !nesting->nested) {
        return;
    }
    std::vector<tree> blocks;
    walk_tree_without_duplicates(
        &DECL_SAVED_TREE(function),
        [](tree *node, int *, void *found) {
            if (TREE_CODE(*node) == BIND_EXPR) {
                static_cast<std::vector<tree> *>(found)->push_back(*node);
            }
            return NULL_TREE;
        },
        &blocks);
    for (tree block : blocks) {
        if (block != DECL_SAVED_TREE(function)) {
            BlockCaptures(block).rewrite();
        }
    }
}
