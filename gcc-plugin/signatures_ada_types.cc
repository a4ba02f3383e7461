// Ada's types, by family.
#include "signatures_ada.h"

namespace cordon
{

using gnat::Node;

namespace
{

// The nearest subtype that a client can name, or the empty node. Constraints are described apart.
Node mark_of(Node type)
{
    for (Node subtype = type; subtype; subtype = subtype["ancestor_subtype"]) {
        if (!subtype.is("is_itype") && is_nameable(subtype)) {
            return subtype;
        }
    }
    Node first = type["base_type"]["first_subtype"];
    return is_nameable(first) ? first : Node();
}

// A position, "@" and the name of a discriminant, or "?" for what only the run will show.
std::string value_of(Node expression)
{
    if (expression.is("is_entity_name") && expression["entity_or_associated_node"] &&
        expression["entity_or_associated_node"].entity_kind() == "E_DISCRIMINANT") {
        return "@" + expression["entity_or_associated_node"].name();
    }
    bool known = expression["etype"] && expression["etype"].is("is_discrete_type") &&
                 expression.is("compile_time_known_value");
    return known ? expression.integer("expr_value") : "?";
}

std::string real_value_of(Node expression)
{
    return expression.is("compile_time_known_value") ? expression.fraction("expr_value_r") : "?";
}

// The ranges that a choice of a variant stands for.
std::vector<std::pair<Node, Node>> ranges_of(Node choice)
{
    std::string kind = choice.node_kind();
    if (kind == "N_RANGE") {
        return {{choice["low_bound"], choice["high_bound"]}};
    }
    if (kind == "N_SUBTYPE_INDICATION") {
        return ranges_of(choice["constraint"]["range_expression"]);
    }
    if (!choice.is("is_entity_name") || !choice["entity_or_associated_node"] ||
        !choice["entity_or_associated_node"].is("is_type")) {
        return {{choice, choice}};
    }
    Node subtype = choice["entity_or_associated_node"];
    if (!subtype.is("has_predicates")) {
        return {{subtype["type_low_bound"], subtype["type_high_bound"]}};
    }
    std::vector<std::pair<Node, Node>> ranges;
    for (Node part : subtype.list("static_discrete_predicate")) {
        ranges.push_back(ranges_of(part).front());
    }
    return ranges;
}

bool makes_or_changes(Node subprogram, Node base)
{
    if (subprogram.entity_kind() == "E_FUNCTION") {
        Node result = subprogram["etype"]["base_type"];
        bool converts = result.is("is_class_wide_type") && !base.is("is_limited_type");
        return (converts ? result["etype"]["base_type"] : result) == base;
    }
    for (Node formal : subprogram.chain("first_formal", "next_formal")) {
        if (formal.entity_kind() != "E_IN_PARAMETER" && formal["etype"]["base_type"] == base) {
            return true;
        }
    }
    return false;
}

} // namespace

int AdaSignatures::type_reference(Node type)
{
    if (type.is("has_non_limited_view")) {
        return type_reference(type["non_limited_view"]);
    }
    if (type.is("is_incomplete_type") && type["full_view"] && is_nameable(type["full_view"])) {
        return type_reference(type["full_view"]);
    }
    return reference(type);
}

void AdaSignatures::describe_type(Node type)
{
    bool class_wide = type.is("is_class_wide_type");
    Node mark = mark_of(class_wide ? type["base_type"]["etype"] : type);
    out_.item(0, "type")
        .number("id", type.id())
        .number("base", type["base_type"].id())
        .flag("exact", mark == type)
        .flag("predicate", type.is("has_predicates"))
        .flag("limited", type.is("is_limited_type"))
        .flag("abstract", type.is("is_abstract_type"))
        .flag("constrained", type.is("is_constrained"))
        .flag("task", type["base_type"].is("has_task"));
    if (mark) {
        out_.text("mark", full_name(mark) + (class_wide ? "'Class" : ""))
            .text("unit", unit_name(mark));
    }
    if (type.is("is_descendant_of_address")) {
        out_.text("family", "address");
    } else if (class_wide || type.is("is_abstract_type")) {
        describe_class(type);
    } else if (type.is("is_private_type") || type.is("is_concurrent_type")) {
        describe_private(type);
    } else if (type.is("is_discrete_type")) {
        describe_discrete(type);
    } else if (type.is("is_real_type")) {
        out_.text("low", real_value_of(type["type_low_bound"]))
            .text("high", real_value_of(type["type_high_bound"]));
        if (type.is("is_fixed_point_type")) {
            out_.text("family", "fixed").text("small", type.fraction("small_value"));
        } else {
            out_.text("family", "float").text("digits", type["base_type"].integer("digits_value"));
        }
    } else if (type.is("is_array_type")) {
        describe_array(type);
    } else if (type.is("is_access_type")) {
        describe_access(type);
    } else if (type.is("is_record_type")) {
        out_.text("family", "record");
        describe_discriminants(type);
        describe_record(type["base_type"]);
    } else {
        out_.text("family", "incomplete");
    }
}

void AdaSignatures::describe_discrete(Node type)
{
    Node base = type["base_type"];
    out_.text("family", "discrete")
        .text("low", value_of(type["type_low_bound"]))
        .text("high", value_of(type["type_high_bound"]))
        .text("base_low", value_of(base["type_low_bound"]))
        .text("base_high", value_of(base["type_high_bound"]))
        .flag("character", type.is("is_standard_character_type"));
    if (type.is("is_enumeration_type") && !type.is("is_standard_character_type")) {
        out_.flag("represented", base.is("has_non_standard_rep"));
        for (Node literal : base.chain("first_literal", "next_literal")) {
            out_.item(1, "literal").text("name", literal.name());
        }
    }
}

void AdaSignatures::describe_array(Node type)
{
    Node base = type["base_type"];
    Node component = base["component_type"];
    bool bytes = base.is("known_static_component_size")
                     ? base.integer("component_size") == "8"
                     : !base.is("is_packed") && component.is("known_static_esize") &&
                           component.integer("esize") == "8";
    out_.text("family", "array")
        .number("component", type_reference(component))
        .flag("bytes", bytes);
    for (Node index : type.chain("first_index", "next_index")) {
        out_.item(1, "index").number("type", type_reference(index["etype"]));
    }
}

static bool is_register_block(Node type)
{
    Node full = type["underlying_type"];
    return full && full.is("is_record_type") && full.is("is_volatile") && full.is("is_constrained");
}

void AdaSignatures::describe_access(Node type)
{
    Node target = type["directly_designated_type"];
    out_.flag("not_null", type.is("can_never_be_null"));
    if (!type.is("is_access_subprogram_type")) {
        out_.text("family", "access")
            .number("target", type_reference(target))
            .flag("constant", type.is("is_access_constant"))
            .flag("to_registers", is_register_block(target))
            .flag("poolless", type["root_type"].is("no_pool_assigned"));
        describe_operations(type["base_type"]);
        return;
    }
    out_.text("family", "callback")
        .flag("foreign", type.is("has_foreign_convention"))
        .flag("protected", type.is("is_access_protected_subprogram_type"));
    if (target["etype"] && target["etype"].entity_kind() != "E_VOID") {
        out_.number("result", type_reference(target["etype"]));
    }
    describe_parameters(target);
}

// The types of the class that can have objects, as far as the listed units declare them.
void AdaSignatures::describe_class(Node type)
{
    Node whole_class = type["class_wide_type"];
    Node root = whole_class["base_type"]["etype"]["first_subtype"];
    out_.text("family", "class");
    if (root.is("is_abstract_type")) {
        describe_abstract_operations(root);
    } else {
        out_.item(1, "member").number("type", type_reference(root));
    }
    for (Node candidate : tagged_types_) {
        if (candidate != root && !candidate.is("is_abstract_type") &&
            whole_class.is("covers", candidate)) {
            out_.item(1, "member").number("type", type_reference(candidate));
        }
    }
}

// What a new type of the class must override, if the root is not concurrent.
void AdaSignatures::describe_abstract_operations(Node root)
{
    Node full = root["base_type"]["underlying_type"];
    if (!full || root.is("has_discriminants") || root.is("has_unknown_discriminants") ||
        (root.is("is_interface") && root.is("is_synchronized_interface"))) {
        return;
    }
    out_.item(1, "root").number("type", type_reference(root));
    for (Node operation : root.elements("primitive_operations")) {
        if (operation.is("is_abstract_subprogram") && !operation["interface_alias"] &&
            !operation.is_internal()) {
            out_.item(2, "operation").number("subprogram", reference(operation));
        }
    }
}

void AdaSignatures::describe_private(Node type)
{
    Node base = type["base_type"];
    Node full = base["underlying_type"];
    bool is_own_extension =
        base.entity_kind() == "E_RECORD_TYPE_WITH_PRIVATE" && !base.is("lib__in_internal_unit");
    out_.text("family", "private")
        .flag("indefinite", base.is("has_unknown_discriminants"))
        .flag("initialised", full && full.is("is_partially_initialized_type", Node(1)))
        .flag("scalar", full && full.is("is_scalar_type"))
        .flag("predefined", base["root_type"].is("lib__in_internal_unit"))
        .flag("own_extension", is_own_extension);
    describe_discriminants(type);
    describe_operations(base);
    if (base.entity_kind() == "E_PROTECTED_TYPE") {
        for (Node entity : visible_entities(base)) {
            if (entity.entity_kind() == "E_PROCEDURE" && entity.is("comes_from_source")) {
                out_.item(1, "operation").number("subprogram", reference(entity));
            }
        }
    }
}

// What the package of a base type offers for making and changing its values.
void AdaSignatures::describe_operations(Node base)
{
    if (base["scope"].entity_kind() != "E_PACKAGE") {
        return;
    }
    for (Node entity : visible_entities(base["scope"])) {
        if (entity.is("is_hidden") || entity.is_internal()) {
            continue;
        }
        std::string kind = entity.entity_kind();
        if (kind == "E_CONSTANT" && entity["etype"]["base_type"] == base) {
            out_.item(1, "constant").text("name", full_name(entity));
        } else if (entity.is("is_access_type") && !entity.is("is_access_constant") &&
                   entity["designated_type"]["base_type"] == base) {
            out_.item(1, "handle").number("type", type_reference(entity));
        } else if ((kind == "E_FUNCTION" || kind == "E_PROCEDURE") &&
                   entity["ultimate_alias"].is("comes_from_source") &&
                   makes_or_changes(entity, base)) {
            out_.item(1, "operation").number("subprogram", reference(entity));
        }
    }
}

void AdaSignatures::describe_discriminants(Node type)
{
    Node base = type["base_type"];
    if (!base.is("has_discriminants") || base.is("has_unknown_discriminants")) {
        return;
    }
    std::vector<Node> values;
    if (type.is("is_constrained")) {
        values = type.elements("discriminant_constraint");
    }
    size_t position = 0;
    for (Node discriminant : base.chain("first_discriminant", "next_discriminant")) {
        out_.item(1, "discriminant")
            .text("name", discriminant.name())
            .number("type", type_reference(discriminant["etype"]))
            .flag("defaulted", bool(discriminant["discriminant_default_value"]));
        if (position < values.size()) {
            out_.text("value", value_of(values[position++]));
        }
    }
}

// The components of a base type and of its ancestors, up to one whose components are hidden.
void AdaSignatures::describe_record(Node type)
{
    Node parent = type["etype"]["base_type"];
    if (parent != type && !parent.is("is_interface")) {
        if (parent.is("is_private_type")) {
            out_.item(1, "ancestor").number("type", type_reference(parent));
        } else {
            describe_record(parent);
        }
    }
    Node declaration = type["parent"];
    bool adds_nothing = parent != type && !type.is("is_tagged_type");
    if (adds_nothing || !declaration || declaration.node_kind() != "N_FULL_TYPE_DECLARATION") {
        return;
    }
    Node definition = declaration["type_definition"];
    if (definition.node_kind() == "N_DERIVED_TYPE_DEFINITION") {
        definition = definition["record_extension_part"];
    }
    if (definition && definition["component_list"]) {
        describe_components(definition["component_list"], 1);
    }
}

void AdaSignatures::describe_components(Node components, int level)
{
    for (Node item : components.list("component_items")) {
        Node component =
            item.node_kind() == "N_COMPONENT_DECLARATION" ? item["defining_identifier"] : Node();
        if (component && !component.is_internal()) {
            out_.item(level, "component")
                .text("name", component.name())
                .number("type", type_reference(component["etype"]));
        }
    }
    Node part = components["variant_part"];
    if (!part) {
        return;
    }
    out_.item(level, "case").text("discriminant", part["name"].name());
    for (Node variant : part.list("variants")) {
        if (variant.node_kind() != "N_VARIANT") {
            continue;
        }
        out_.item(level + 1, "variant");
        for (Node choice : variant.list("discrete_choices")) {
            if (choice.node_kind() == "N_OTHERS_CHOICE") {
                out_.flag("others", true);
                continue;
            }
            for (auto [low, high] : ranges_of(choice)) {
                out_.item(level + 2, "range")
                    .text("low", value_of(low))
                    .text("high", value_of(high));
            }
        }
        describe_components(variant["component_list"], level + 2);
    }
}

} // namespace cordon
