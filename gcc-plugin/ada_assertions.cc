#include "ada_assertions.h"

using cordon::gnat::name_in;
using cordon::gnat::Node;

namespace {

// An assertion, or a policy that enables those of its kind.
struct Pragma {
    std::string kind;
    Node node;
};

std::vector<Pragma> assertions, policies;
SourcePlaces added_assertions, added_debug_calls, swallowing_handlers;
bool are_known_to_be_off;

// One name for each kind, of the several by which pragmas and policies call it.
std::string kind_named(const std::string &name) {
    static const std::map<std::string, std::string> synonyms = {
        {"pre", "precondition"},           {"_pre", "precondition"},
        {"post", "postcondition"},         {"_post", "postcondition"},
        {"static_predicate", "predicate"}, {"dynamic_predicate", "predicate"},
        {"type_invariant", "invariant"},   {"_type_invariant", "invariant"},
        {"_invariant", "invariant"}};
    auto synonym = synonyms.find(name);
    return synonym == synonyms.end() ? name : synonym->second;
}

std::string identifier_in(Node argument) {
    Node value = argument["get_pragma_arg"];
    return value.node_kind() == "N_IDENTIFIER" ? name_in(value, "chars") : "";
}

bool is_enabled_by_pragma(const Pragma &assertion) {
    return std::any_of(policies.begin(), policies.end(), [&assertion](const Pragma &policy) {
        return (policy.kind == "assertion" || policy.kind == assertion.kind)
               && (policy.node.is_in_configuration_file()
                   || policy.node.is("lib__in_same_extended_unit", assertion.node));
    });
}

bool names_assertion_error(Node choice) {
    Node entity = entity_named_by(choice);
    while (entity && entity["renamed_entity"]) {
        entity = entity["renamed_entity"];
    }
    std::string name = entity ? name_in(entity, "chars") : "";
    return entity && entity.is("lib__in_internal_unit")
           && (name.find("assertion_error") != std::string::npos
               || name.find("assert_failure") != std::string::npos);
}

bool has_swallowing_handler(tree handlers) {
    if (TREE_CODE(handlers) != STATEMENT_LIST) {
        return TREE_CODE(handlers) == CATCH_EXPR
               && swallowing_handlers.holds(EXPR_LOCATION(handlers));
    }
    for (tree_stmt_iterator i = tsi_start(handlers); !tsi_end_p(i); tsi_next(&i)) {
        if (has_swallowing_handler(tsi_stmt(i))) {
            return true;
        }
    }
    return false;
}

tree statement_of(tree_code code, tree first, tree second) {
    tree statement = build2(code, void_type_node, first, second);
    TREE_SIDE_EFFECTS(statement) = 1;
    return statement;
}

tree as_handled_code(tree body) {
    tree before = save_expr(call_model("__cordon_ada_enter_handled_code", integer_type_node, {}));
    tree leave = call_model("__cordon_ada_leave_handled_code", void_type_node, {before});
    return statement_of(COMPOUND_EXPR, before, statement_of(TRY_FINALLY_EXPR, body, leave));
}

tree only_if(const char *model, location_t place, tree statement) {
    tree holds = build2(NE_EXPR, boolean_type_node, call_model(model, integer_type_node, {}),
                        integer_zero_node);
    return build3_loc(place, COND_EXPR, void_type_node, holds, statement, NULL_TREE);
}

// The assertion is a conditional statement, or only the call that raises if it is sure to fail.
tree guarded(tree assertion) {
    location_t place = EXPR_LOCATION(assertion);
    if (are_known_to_be_off) {
        tree report = alloc_stmt_list();
        append_to_statement_list_force(
            call_model("__cordon_ada_assertion_raised", void_type_node, {}), &report);
        return only_if("__cordon_ada_evaluates_assertion", place,
                       statement_of(TRY_CATCH_EXPR, assertion, report));
    }
    return TREE_CODE(assertion) == CALL_EXPR
               ? only_if("__cordon_ada_assertion_raises", place, assertion)
               : assertion;
}

} // namespace

void note_assertion_pragma(Node node) {
    Node pragma = node["original_node"];
    std::string name = name_in(pragma["pragma_identifier"], "chars");
    std::vector<Node> arguments = pragma.list("pragma_argument_associations");
    if (node.node_kind() != "N_PRAGMA") {
        std::string kind = name == "check" ? identifier_in(arguments.front()) : name;
        assertions.push_back(
            {kind_named(kind), name == "debug" ? arguments.back()["get_pragma_arg"] : node});
    } else if (name_in(node["pragma_identifier"], "chars") == "check_policy") {
        arguments = node.list("pragma_argument_associations");
        std::string policy = arguments.size() == 2 ? identifier_in(arguments.back()) : "";
        if (policy == "check" || policy == "on") {
            policies.push_back({kind_named(identifier_in(arguments.front())), node});
        }
    }
}

// Where the build is not known, a handler that names Assertion_Error shows that it enables them.
void note_exception_handler(Node handler, const std::string &build) {
    if (handler.node_kind() != "N_EXCEPTION_HANDLER" || !handler.is("comes_from_source")
        || handler.is("lib__in_internal_unit")) {
        return;
    }
    for (Node choice : handler.list("exception_choices")) {
        if (choice.node_kind() == "N_OTHERS_CHOICE"
            || (build != "unknown" && names_assertion_error(choice))) {
            swallowing_handlers.add(handler);
        }
    }
}

void choose_added_assertions(const std::string &build) {
    are_known_to_be_off = build == "off";
    for (const Pragma &assertion : assertions) {
        if (build != "on" && !is_enabled_by_pragma(assertion)) {
            (assertion.kind == "debug" ? added_debug_calls : added_assertions).add(assertion.node);
        }
    }
}

tree with_assertion_guards(tree statement) {
    tree_code code = TREE_CODE(statement);
    location_t place = EXPR_LOCATION(statement);
    if (code == TRY_CATCH_EXPR && has_swallowing_handler(TREE_OPERAND(statement, 1))) {
        TREE_OPERAND(statement, 0) = as_handled_code(TREE_OPERAND(statement, 0));
    } else if ((code == COND_EXPR || code == CALL_EXPR) && VOID_TYPE_P(TREE_TYPE(statement))) {
        if (are_known_to_be_off && added_debug_calls.holds(place)) {
            return build_empty_stmt(place);
        }
        bool is_failure = code == CALL_EXPR && (call_expr_flags(statement) & ECF_NORETURN)
                          && call_expr_nargs(statement) == 1;
        if ((code == COND_EXPR || is_failure) && added_assertions.holds(place)) {
            return guarded(statement);
        }
    }
    return statement;
}
