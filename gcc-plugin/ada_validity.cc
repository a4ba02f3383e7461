#include "ada_validity.h"

using cordon::gnat::name_in;
using cordon::gnat::Node;

static SourcePlaces tests;
static std::set<tree> settled_reads;

// GCC folds these into the test, which then has their place.
static bool passes_truth_on(Node parent) {
    std::string kind = parent.node_kind();
    return kind == "N_OP_NOT" || kind == "N_OP_EQ" || kind == "N_OP_NE"
           || kind == "N_QUALIFIED_EXPRESSION" || kind == "N_TYPE_CONVERSION"
           || kind == "N_EXPRESSION_WITH_ACTIONS";
}

void note_validity_attribute(Node node) {
    Node attribute = node["original_node"];
    std::string name = name_in(attribute, "attribute_name");
    if ((name == "valid" || name == "valid_scalars") && attribute.is("comes_from_source")) {
        tests.add(attribute);
        for (Node user = node["parent"]; user && passes_truth_on(user); user = user["parent"]) {
            tests.add(user);
        }
    }
}

static void settle_reads(tree *place) {
    tree value = *place;
    if (!value || !TREE_TYPE(value) || !INTEGRAL_TYPE_P(TREE_TYPE(value)) || TREE_CONSTANT(value)
        || settled_reads.count(value) > 0) {
        return;
    }
    if (DECL_P(value) || REFERENCE_CLASS_P(value)) {
        if (TYPE_PRECISION(TREE_TYPE(value)) <= 64) {
            tree bits = call_model("__cordon_ada_any_if_unset", uint64_type_node,
                                   {retyped(uint64_type_node, value)});
            *place = retyped(TREE_TYPE(value), bits);
            settled_reads.insert(*place);
        }
    } else if (EXPR_P(value) && TREE_CODE(value) != MODIFY_EXPR && TREE_CODE(value) != INIT_EXPR) {
        for (int i = 0; i < TREE_OPERAND_LENGTH(value); i++) {
            settle_reads(&TREE_OPERAND(value, i));
        }
    }
}

void let_validity_test_read_anything(tree expression) {
    if (!REFERENCE_CLASS_P(expression) && tests.holds(EXPR_LOCATION(expression))) {
        settle_reads(&expression);
    }
}
