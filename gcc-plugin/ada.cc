#include "ada.h"

#include "ada_assertions.h"
#include "ada_bounds.h"
#include "ada_validity.h"
#include "ada_volatility.h"
#include "captures.h"
#include "faults.h"

using cordon::gnat::Node;

static std::string assertion_policy;
static void (*declare_target_builtins)();
static void (*parse_and_translate)();

// GNAT asks for the target's built-in functions after its analysis and before its translation.
static void before_translation() {
    declare_target_builtins();
    for (Node node : cordon::gnat::all_nodes()) {
        if (!node.is_located() || assertion_policy.empty()) {
            continue;
        }
        Node original = node["original_node"];
        std::string kind = original.node_kind();
        if (kind == "N_ATTRIBUTE_REFERENCE") {
            note_address_attribute(node);
            note_validity_attribute(node);
        } else if (node.node_kind() == "N_OBJECT_DECLARATION") {
            note_object_declaration(node);
        } else if (kind == "N_PRAGMA") {
            note_assertion_pragma(node);
        } else if (kind == "N_EXCEPTION_HANDLER") {
            note_exception_handler(node, assertion_policy);
        }
    }
    choose_added_assertions(assertion_policy);
}

// Trees are shared, so each is amended once and its replacement is remembered.
using Replacements = std::unordered_map<tree, tree>;

static tree amend(tree *place, int *walk_subtrees, void *data) {
    Replacements &replacements = *static_cast<Replacements *>(data);
    tree node = *place;
    if (!EXPR_P(node)) {
        *walk_subtrees = TREE_CODE(node) == STATEMENT_LIST || TREE_CODE(node) == CONSTRUCTOR;
        return NULL_TREE;
    }
    *walk_subtrees = 0;
    if (!replacements.emplace(node, node).second) {
        *place = replacements[node];
        return NULL_TREE;
    }
    if (TREE_CODE(node) == DECL_EXPR && VAR_P(DECL_EXPR_DECL(node))) {
        walk_tree(&DECL_INITIAL(DECL_EXPR_DECL(node)), amend, data, nullptr);
    }
    for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
        walk_tree(&TREE_OPERAND(node, i), amend, data, nullptr);
    }
    if (TREE_CODE(node) == ARRAY_REF) {
        hide_uniform_constant(node);
    }
    let_validity_test_read_anything(node);
    *place = replacements[node] = with_assertion_guards(with_array_bounds(node));
    return NULL_TREE;
}

static void parse_and_amend() {
    parse_and_translate();
    Replacements replacements;
    cgraph_node *code;
    FOR_EACH_FUNCTION(code) {
        if (!seen_error()) {
            walk_tree(&DECL_SAVED_TREE(code->decl), amend, &replacements, nullptr);
            if (!assertion_policy.empty()) {
                capture_by_address(code->decl);
            }
        }
    }
}

void watch_ada_translation(const char *assertions) {
    assertion_policy = assertions;
    declare_target_builtins = std::exchange(targetm.init_builtins, before_translation);
    parse_and_translate = std::exchange(lang_hooks.parse_file, parse_and_amend);
}
