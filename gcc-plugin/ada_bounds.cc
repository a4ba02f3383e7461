#include "ada_bounds.h"

#include "trees.h"

using cordon::gnat::name_in;
using cordon::gnat::Node;

static SourcePlaces addressed_components;

// What the name denotes, through conversions and renamings.
static Node object_named_by(Node name) {
    std::string kind = name.node_kind();
    if (kind == "N_TYPE_CONVERSION" || kind == "N_UNCHECKED_TYPE_CONVERSION") {
        return object_named_by(name["expression"]);
    }
    Node entity = entity_named_by(name);
    bool is_object = entity && entity.is("is_object");
    Node renamed = is_object ? entity["renamed_object"] : Node();
    return renamed ? object_named_by(renamed) : name;
}

// The padding counts as a part of the array where the program has asked for it, since 'Size then
// includes it.
static bool has_stated_size(Node array) {
    Node type = array["etype"];
    Node entity = entity_named_by(array);
    return (entity && entity.is("has_size_clause")) || type.is("has_size_clause")
           || type.is("has_object_size_clause")
           || type["first_subtype"].is("has_alignment_clause");
}

void note_address_attribute(Node node) {
    std::string name =
        node.node_kind() == "N_ATTRIBUTE_REFERENCE" ? name_in(node, "attribute_name") : "";
    if ((name != "address" && name != "unrestricted_access") || !node.is("comes_from_source")
        || !node.is("analyzed") || !node["prefix"]["etype"] || node.is("lib__in_internal_unit")) {
        return;
    }
    Node object = object_named_by(node["prefix"]);
    std::string kind = object.node_kind();
    if (kind == "N_SELECTED_COMPONENT") {
        Node component = entity_named_by(object["selector_name"]);
        if (!component || component.entity_kind() != "E_COMPONENT") {
            return;
        }
        if (!object["etype"].is("is_array_type") || !has_stated_size(object)) {
            addressed_components.add(component);
        }
    } else if (kind != "N_INDEXED_COMPONENT" && kind != "N_SLICE"
               && (!object["etype"] || !object["etype"].is("is_array_type")
                   || has_stated_size(object))) {
        return;
    }
    node.set("must_be_byte_aligned");
}

static bool is_named(tree field, const char *name) {
    return field && strcmp(name_of(field), name) == 0;
}

static bool is_array(tree value) { return TREE_CODE(TREE_TYPE(value)) == ARRAY_TYPE; }

bool holds_array_alone(tree field) {
    if (!is_array(field) || !is_named(field, "F")) {
        return is_array(field) && is_named(field, "ARRAY");
    }
    return !tree_int_cst_equal(DECL_SIZE(field), TYPE_SIZE(DECL_CONTEXT(field)));
}

bool is_addressed_component(tree field) {
    return addressed_components.holds(DECL_SOURCE_LOCATION(field));
}

// Lowering turns this call into an instruction. The pointer is computed before the size.
static tree bounded(tree pointer, tree size, const char *name) {
    tree start = save_expr(retyped(ptr_type_node, pointer));
    tree call = call_model(
        "__cordon_ada_bounded", ptr_type_node,
        {start, fold_convert(sizetype, size), build_string_literal(strlen(name) + 1, name)});
    return retyped(TREE_TYPE(pointer), build2(COMPOUND_EXPR, ptr_type_node, start, call));
}

static bool is_in_run_time(location_t place) {
    return LOCATION_FILE(place) && strstr(LOCATION_FILE(place), "/adainclude/");
}

static bool needs_variable_bounds(tree reference) {
    if (TREE_CODE(reference) != COMPONENT_REF) {
        return false;
    }
    tree field = TREE_OPERAND(reference, 1);
    tree size = TYPE_SIZE_UNIT(TREE_TYPE(reference));
    if (!size || TREE_CONSTANT(size)
        || (CONTAINS_PLACEHOLDER_P(size) && TREE_SIDE_EFFECTS(reference))) {
        return false;
    }
    return holds_array_alone(field) || is_addressed_component(field)
           || (is_array(reference) && ISLOWER(name_of(field)[0])
               && !is_in_run_time(DECL_SOURCE_LOCATION(field)));
}

static tree bounded_by_member(tree address, tree member) {
    tree size = unshare_expr(TYPE_SIZE_UNIT(TREE_TYPE(member)));
    return bounded(address, SUBSTITUTE_PLACEHOLDER_IN_EXPR(size, member),
                   name_of(TREE_OPERAND(member, 1)));
}

// The size of the array that follows these bounds; null if its elements have no constant size.
static tree size_from_bounds(tree bounds, tree array_type) {
    tree size = ssize_int(1);
    tree element = array_type;
    for (tree low = TYPE_FIELDS(TREE_TYPE(bounds)); low; low = DECL_CHAIN(DECL_CHAIN(low))) {
        if (TREE_CODE(element) != ARRAY_TYPE) {
            return NULL_TREE;
        }
        element = TREE_TYPE(element);
        auto bound = [bounds](tree field) {
            return retyped(ssizetype,
                           build3(COMPONENT_REF, TREE_TYPE(field), bounds, field, NULL_TREE));
        };
        tree span = build2(MINUS_EXPR, ssizetype, bound(DECL_CHAIN(low)), bound(low));
        tree length = build2(PLUS_EXPR, ssizetype, span, ssize_int(1));
        size = fold_build2(MULT_EXPR, ssizetype, size,
                           build2(MAX_EXPR, ssizetype, length, ssize_int(0)));
    }
    tree stride = TYPE_SIZE_UNIT(element);
    return TREE_CODE(stride) == INTEGER_CST
               ? fold_build2(MULT_EXPR, ssizetype, size, fold_convert(ssizetype, stride))
               : NULL_TREE;
}

// A thin pointer is made by stepping from the bounds to the array.
static tree bounded_if_thin(tree sum) {
    tree record = TREE_TYPE(TREE_TYPE(sum));
    tree bounds = TREE_CODE(record) == RECORD_TYPE ? TYPE_FIELDS(record) : NULL_TREE;
    tree array = is_named(bounds, "BOUNDS") ? DECL_CHAIN(bounds) : NULL_TREE;
    if (!array || !tree_int_cst_equal(TREE_OPERAND(sum, 1), byte_position(array))) {
        return sum;
    }
    tree start = save_expr(TREE_OPERAND(sum, 0));
    tree type = TREE_TYPE(bounds);
    tree size = size_from_bounds(
        build1(INDIRECT_REF, type, retyped(build_pointer_type(type), start)), TREE_TYPE(array));
    return size ? bounded(build2(POINTER_PLUS_EXPR, TREE_TYPE(sum), start, TREE_OPERAND(sum, 1)),
                          size, "")
                : sum;
}

// The program's own address arithmetic is done on integers, so a pointer that steps back by a
// constant is GNAT's, on its way from an array to the bounds before it.
static tree with_step_bounds(tree sum) {
    tree step = TREE_OPERAND(sum, 1);
    if (!tree_int_cst_sign_bit(step)) {
        return bounded_if_thin(sum);
    }
    tree array = TREE_OPERAND(sum, 0);
    tree whole =
        call_model("__cordon_ada_unbounded", ptr_type_node, {retyped(ptr_type_node, array)});
    return build2(POINTER_PLUS_EXPR, TREE_TYPE(sum), retyped(TREE_TYPE(array), whole), step);
}

// The export gives the last index itself where that depends on a discriminant.
static void bound_indexed_member(tree element) {
    tree array = TREE_OPERAND(element, 0);
    tree type = TREE_TYPE(array);
    if (needs_variable_bounds(array) && !type_contains_placeholder_p(type)
        && !TYPE_REVERSE_STORAGE_ORDER(type) && !is_in_run_time(EXPR_LOCATION(element))) {
        tree address = build1(ADDR_EXPR, build_pointer_type(type), array);
        TREE_OPERAND(element, 0) = build1(INDIRECT_REF, type, bounded_by_member(address, array));
    }
}

tree with_array_bounds(tree expression) {
    if (TREE_CONSTANT(expression)) {
        return expression;
    }
    switch (TREE_CODE(expression)) {
    case ADDR_EXPR:
        return needs_variable_bounds(TREE_OPERAND(expression, 0))
                   ? bounded_by_member(expression, TREE_OPERAND(expression, 0))
                   : expression;
    case POINTER_PLUS_EXPR:
        return TREE_CODE(TREE_OPERAND(expression, 1)) == INTEGER_CST ? with_step_bounds(expression)
                                                                     : expression;
    case ARRAY_REF:
    case ARRAY_RANGE_REF:
        bound_indexed_member(expression);
        return expression;
    default:
        return expression;
    }
}
