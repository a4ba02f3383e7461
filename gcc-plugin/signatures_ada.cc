// Ada's subprograms, their preconditions, and the scopes that give those their names.
#include "signatures_ada.h"

namespace cordon
{

using gnat::Node;

namespace
{

bool is_standard(Node entity) { return !entity["scope"]; }

// An instance of a generic subprogram lives in a package that the compiler makes for it, beside an
// entity that stands for it in the source.
Node as_declared(Node entity)
{
    Node scope = entity["scope"];
    if (entity.entity_kind() == "E_PROTECTED_TYPE" && entity["anonymous_object"]) {
        return entity["anonymous_object"];
    }
    bool wrapped = scope && entity.is("is_subprogram") && scope.is("is_wrapper_package");
    return wrapped ? scope["related_instance"] : entity;
}

Node enclosing(Node entity)
{
    Node scope = entity["scope"];
    return scope && scope.is("is_wrapper_package") ? scope["scope"] : scope;
}

Node generic_unit_of(Node scope)
{
    bool instance = scope.entity_kind() == "E_PACKAGE" && scope.is("is_generic_instance") &&
                    !scope["renamed_entity"];
    return instance ? scope["package_specification"]["generic_parent"] : Node();
}

// An instance of a package such as Ada.Containers.Vectors.
bool is_run_time_instance(Node entity)
{
    Node generic = generic_unit_of(entity);
    return generic && generic.is("lib__in_internal_unit");
}

bool renames_operator(Node subprogram)
{
    return subprogram["alias"] && subprogram["ultimate_alias"].entity_kind() == "E_OPERATOR";
}

// The operation of a protected type is described with its object as the first parameter.
const char *const kObjectParameter = "Self";

bool needs_object(Node subprogram)
{
    Node scope = subprogram["scope"];
    return scope && scope.entity_kind() == "E_PROTECTED_TYPE" && !scope["anonymous_object"];
}

Node package_around(Node subprogram)
{
    Node scope = subprogram["scope"];
    return scope.entity_kind() == "E_PROTECTED_TYPE" ? scope["scope"] : scope;
}

const char *mode_of(Node formal)
{
    std::string kind = formal.entity_kind();
    return kind == "E_IN_PARAMETER" ? "in" : kind == "E_OUT_PARAMETER" ? "out" : "in out";
}

} // namespace

std::vector<Node> visible_entities(Node package)
{
    std::vector<Node> entities = package.chain("first_entity", "next_entity");
    entities.erase(std::find(entities.begin(), entities.end(), package["first_private_entity"]),
                   entities.end());
    return entities;
}

bool is_nameable(Node entity)
{
    if (is_standard(entity) || entity.is("is_compilation_unit")) {
        return true;
    }
    Node scope = entity["scope"];
    if (scope.entity_kind() != "E_PACKAGE" || scope.is("is_wrapper_package") ||
        entity.is("is_hidden") || entity.is_internal()) {
        return false;
    }
    if (is_standard(scope)) {
        return true;
    }
    std::vector<Node> visible = visible_entities(scope);
    return std::count(visible.begin(), visible.end(), entity) > 0 && is_nameable(scope);
}

std::string full_name(Node entity)
{
    entity = as_declared(entity);
    Node scope = enclosing(entity);
    return (!scope || is_standard(scope) ? "" : full_name(scope) + ".") + entity.name();
}

std::string unit_name(Node entity)
{
    for (Node unit = as_declared(entity); unit && !is_standard(unit); unit = enclosing(unit)) {
        if (unit.is("is_child_unit") || is_standard(enclosing(unit))) {
            return unit.is("is_type") ? "" : full_name(unit);
        }
    }
    return "";
}

void describe_ada_units(Description &out) { AdaSignatures(out).describe_units(); }

void AdaSignatures::describe_units()
{
    for (Node clause : gnat::main_unit().list("context_items")) {
        if (clause.node_kind() == "N_WITH_CLAUSE" && !clause.is("implicit_with")) {
            list_entries(clause["library_unit"]["unit"]["unique_defining_entity"]);
        }
    }
    while (!pending_.empty()) {
        Node entity = pending_.back();
        pending_.pop_back();
        if (entity.is("is_type")) {
            describe_type(entity);
        } else if (entity.is("is_subprogram")) {
            describe_subprogram(entity);
        } else {
            describe_scope(entity);
        }
    }
}

int AdaSignatures::reference(Node entity)
{
    if (referenced_.insert(entity.id()).second) {
        pending_.push_back(entity);
    }
    return entity.id();
}

void AdaSignatures::list_entries(Node entity)
{
    if (entity.is("is_wrapper_package")) {
        entity = entity["related_instance"];
    }
    if (entity.is("is_subprogram") && renames_operator(entity)) {
        list_closed("foreign", entity);
    } else if (entity.is("is_subprogram")) {
        if (referenced_.count(entity.id()) == 0) {
            out_.item(0, "entry").number("subprogram", reference(entity));
        }
    } else if (entity.is("is_generic_unit") || is_run_time_instance(entity)) {
        list_closed(entity.is("is_generic_unit") ? "generic" : "foreign", entity);
    } else if (entity.is("is_entry")) {
        list_closed("waiting", entity);
    } else if (entity.entity_kind() == "E_PROTECTED_TYPE") {
        for (Node member : visible_entities(entity)) {
            if (member.is("comes_from_source")) {
                list_entries(member);
            }
        }
    } else if (entity.is("is_type") && entity.is("is_tagged_type") &&
               entity.is("is_first_subtype")) {
        tagged_types_.push_back(entity);
    } else if (entity.entity_kind() == "E_PACKAGE" && !entity["renamed_entity"]) {
        for (Node member : visible_entities(entity)) {
            bool written = member.is("comes_from_source") || member.is("is_wrapper_package") ||
                           member.entity_kind() == "E_PROTECTED_TYPE";
            if (written && !member.is("is_hidden") && !member.is("is_child_unit")) {
                list_entries(member);
            }
        }
    }
}

void AdaSignatures::list_closed(const char *kind, Node entity)
{
    out_.item(0, kind)
        .text("name", full_name(entity))
        .text("file", entity.file())
        .number("line", entity.line())
        .number("column", entity.column());
}

void AdaSignatures::describe_subprogram(Node subprogram)
{
    Node declared = as_declared(subprogram);
    out_.item(0, "subprogram")
        .number("id", subprogram.id())
        .text("name", full_name(subprogram))
        .text("target", full_name(subprogram["ultimate_alias"]))
        .text("unit", unit_name(subprogram))
        .text("file", declared.file())
        .number("line", declared.line())
        .number("column", declared.column())
        .flag("abstract", subprogram.is("is_abstract_subprogram"))
        .flag("ghost", subprogram.is("is_ghost_entity"))
        .flag("imported", subprogram.is("is_imported") && subprogram.is("has_foreign_convention"))
        .flag("prefixed", needs_object(subprogram))
        .flag("inherited", !subprogram.is("comes_from_source") && subprogram["alias"]);
    if (subprogram.entity_kind() == "E_FUNCTION") {
        out_.number("result", type_reference(subprogram["etype"]));
    }
    if (needs_object(subprogram)) {
        out_.item(1, "parameter")
            .text("name", kObjectParameter)
            .text("mode", subprogram.entity_kind() == "E_FUNCTION" ? "in" : "in out")
            .number("type", type_reference(subprogram["scope"]));
    }
    describe_parameters(subprogram);
    for (Node owner = subprogram; owner;
         owner = owner["alias"] ? owner["alias"] : owner["overridden_operation"]) {
        describe_preconditions(subprogram, owner);
    }
}

void AdaSignatures::describe_parameters(Node profile)
{
    for (Node formal : profile.chain("first_formal", "next_formal")) {
        out_.item(1, "parameter")
            .text("name", formal.name())
            .text("mode", mode_of(formal))
            .number("type", type_reference(formal["etype"]))
            .flag("defaulted", bool(formal["default_value"]))
            .flag("aliased", formal.is("is_aliased"));
    }
}

// The owner is the subprogram itself, one that it renames or inherits, or one that it overrides.
// Of the last kind only class-wide preconditions apply (RM 6.1.1).
void AdaSignatures::describe_preconditions(Node subprogram, Node owner)
{
    Node contract = owner.is("is_subprogram") ? owner["contract"] : Node();
    if (!contract) {
        return;
    }
    bool is_called = owner == subprogram || owner == subprogram["ultimate_alias"];
    std::set<int> seen;
    for (Node pragma : contract.chain("pre_post_conditions", "next_pragma")) {
        std::string name = pragma["pragma_identifier"].name();
        Node aspect = pragma["corresponding_aspect"];
        Node start = aspect ? aspect["identifier"] : pragma;
        bool class_wide = pragma.is("class_present");
        if (TOLOWER(name[1]) != 'r' && class_wide) {
            out_.item(1, "promise");
        }
        // GNAT splits `A and then B` into several pragmas of one aspect.
        if (TOLOWER(name[1]) != 'r' || !(is_called || class_wide) ||
            !seen.insert(start.offset()).second) {
            continue;
        }
        out_.item(1, "precondition")
            .text("file", start.file())
            .number("offset", start.offset())
            .flag("class", class_wide);
        out_.item(2, "outer").number("scope", reference(package_around(owner)));
        out_.item(2, "outer").number("scope", reference(package_around(subprogram)));
        if (needs_object(subprogram)) {
            out_.item(2, "formal").text("name", kObjectParameter);
        }
        for (Node formal : owner.chain("first_formal", "next_formal")) {
            out_.item(2, "formal").text("name", formal.name());
        }
        if (owner.is("is_compilation_unit")) {
            describe_clauses(owner["enclosing_comp_unit_node"].list("context_items"), 2);
        }
    }
}

// What is directly visible inside a package.
void AdaSignatures::describe_scope(Node scope)
{
    out_.item(0, "scope").number("id", scope.id());
    if (is_standard(scope)) {
        return;
    }
    if (scope.entity_kind() == "E_PACKAGE" && is_nameable(scope)) {
        out_.item(1, "use").text("name", full_name(scope)).text("unit", unit_name(scope));
    }
    if (scope.is("is_compilation_unit")) {
        describe_clauses(scope["enclosing_comp_unit_node"].list("context_items"), 1);
    }
    if (scope.entity_kind() == "E_PACKAGE") {
        describe_clauses(scope["package_specification"].list("visible_declarations"), 1);
    }
    out_.item(1, "outer").number("scope", reference(scope["scope"]));
    if (Node generic = generic_unit_of(scope)) {
        out_.item(1, "outer").number("scope", reference(generic));
        describe_generic_actuals(scope);
    }
}

void AdaSignatures::describe_clauses(const std::vector<Node> &clauses, int level)
{
    for (Node clause : clauses) {
        std::string kind = clause.node_kind();
        Node named;
        const char *item = "with";
        if (kind == "N_WITH_CLAUSE" && !clause.is("private_present") &&
            !clause.is("implicit_with")) {
            named = clause["name"];
        } else if (kind == "N_USE_PACKAGE_CLAUSE") {
            named = clause["name"];
            item = "use";
        } else if (kind == "N_USE_TYPE_CLAUSE") {
            named = clause["subtype_mark"];
            item = clause.is("all_present") ? "use all type" : "use type";
        }
        Node entity =
            named && named.is("is_entity_name") ? named["entity_or_associated_node"] : Node();
        if (entity && is_nameable(entity)) {
            out_.item(level, item).text("name", full_name(entity)).text("unit", unit_name(entity));
        }
    }
}

// Formal parameters are hidden outside an instance, so a client needs what they stand for.
void AdaSignatures::describe_generic_actuals(Node instance)
{
    for (Node entity : visible_entities(instance)) {
        if (!entity.is("is_hidden") || entity.is_internal()) {
            continue;
        }
        if (entity.is("is_type")) {
            out_.item(1, "actual")
                .text("name", entity.name())
                .number("type", type_reference(entity));
        } else if (entity.entity_kind() == "E_CONSTANT" && entity["etype"].is("is_discrete_type") &&
                   entity["constant_value"] &&
                   entity["constant_value"].is("compile_time_known_value")) {
            out_.item(1, "actual")
                .text("name", entity.name())
                .number("type", type_reference(entity["etype"]))
                .text("value", entity["constant_value"].integer("expr_value"));
        }
    }
}

} // namespace cordon
